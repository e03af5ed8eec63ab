"""Counts of earlier plays, which are kept from pitch to pitch."""

from random import Random

from components.triggers import PlayKind
from rules.history import History, PastPlay
from rules.play import Award, Cost, Result
from systems.triggers import play_counts
from systems.triggers.play_counts import count_in_game

BALLS, STRIKES = PlayKind(results=(Result.BALL,)), PlayKind(results=(Result.STRIKE,))
PLAYS = {
    letter: PastPlay(1, "fastball", (), False, None, False, result, Award(Cost.NOTHING))
    for letter, result in zip("bsw", (Result.BALL, Result.STRIKE, Result.WHIFF), strict=True)
}


def history(earlier, this_round):
    return History(tuple(map(PLAYS.get, earlier)), tuple(map(PLAYS.get, this_round)))


def test_a_count_is_right_as_a_game_goes_on_and_when_another_takes_its_place():
    random, earlier = Random(1), ""
    for _ in range(200):
        more, latest = ("".join(random.choices("bbbsw", k=random.randint(0, 4))) for _ in range(2))
        earlier, first = earlier[: random.choice([1, 99, 99, 99])] + more, random.choice([0, 3])
        game, seen = history(earlier, latest), earlier[first:] + latest
        assert count_in_game(game, BALLS, None, first) == seen.count("b")
        assert count_in_game(game, BALLS, STRIKES, first) == seen.rpartition("s")[2].count("b")


def test_a_later_count_looks_only_at_the_plays_since(monkeypatch):
    looks = []
    count_in_game(history("b" * 500, ""), BALLS)
    monkeypatch.setattr(play_counts, "is_of_kind", lambda *_: not looks.append(1))
    assert (count_in_game(history("b" * 503, "bb"), BALLS), len(looks)) == (505, 5)
