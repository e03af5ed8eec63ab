from datetime import date

from beanball.storage.career import Career, CareerLine, Totals
from beanball.storage.leaderboard import Entry, Leaderboard

DAY = date(2026, 4, 1)


def game(difficulty, score, assisted=False):
    totals = Totals(games=1, home_runs=2, best_score=score)
    return CareerLine(mode="run", difficulty=difficulty, assisted=assisted, totals=totals)


def test_totals_add_up_and_bests_are_kept_apart_by_difficulty_and_assists():
    career = Career()
    for number, line in enumerate(
        [game("hard", 900), game("hard", 700), game("hard", 2000, True), game("normal", 1)]
    ):
        career = career.with_game(str(number), line)
    assert career.totals(difficulty="hard", assisted=False) == Totals(games=2, home_runs=4, best_score=900)
    assert career.totals() == Totals(games=4, home_runs=8, best_score=2000)


def test_a_game_counts_once():
    assert Career().with_game("a", game("hard", 1)).with_game("a", game("hard", 1)).totals().games == 1


def test_only_the_first_attempt_at_a_day_is_ranked_beside_friends():
    friend = Entry(day=DAY, game_id="f", name="Bo", mine=False, score=500)
    board = (
        Leaderboard()
        .with_attempt(Entry(day=DAY, game_id="a", name="Ada", mine=True))
        .with_attempt(Entry(day=DAY, game_id="b", name="Ada", mine=True, score=9000))
        .with_attempt(Entry(day=DAY, game_id="a", name="Ada", mine=True, score=400))
        .with_import(friend)
        .with_import(friend)
    )
    assert [(entry.name, entry.score) for entry in board.standings(DAY)] == [("Bo", 500), ("Ada", 400)]


def test_an_entry_from_version_1_is_known_again_by_its_figures():
    old = Entry(day=DAY, game_id="a", name="Bo", mine=False, score=500, home_runs=1)
    board = Leaderboard(entries=(old,))
    assert board.with_import(old.model_copy(update={"game_id": "b", "opening": "abcdef"})) == board
