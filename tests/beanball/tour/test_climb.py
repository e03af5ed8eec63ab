"""Rising goals, the parks' factors, bosses' stages, what coins buy, and the daily Tour."""

import shutil
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from itertools import pairwise, product
from pathlib import Path

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Recording, play_headless, round_setup
from beanball.games.daily.friends import import_daily
from beanball.games.tour.route import Leg, RouteMap
from beanball.modes.playback import Playback
from beanball.modes.standing import Stage
from beanball.modes.start import daily, saved_run
from beanball.modes.verify import verify
from beanball.replay.file import Eaten, Game, Mode, load_replay, save_replay
from beanball.storage.profile import Profile
from engine import UserError
from rules.history import PastPlay
from rules.inputs import held
from rules.play import Goal, Tally
from rules.swing import on_time_press
from rules.tour import Serving, TourTerms
from tests.beanball.packs.zips import written
from tests.beanball.tour.tours import CONTENT, RULES, hit_in, play_round, play_until, round_with, sprint
from tests.games import bat, lose
from tests.rounds import CONTENT as PLAIN

RELEASED = Path(__file__).parents[2] / "released"


def routes_of(content, seed=0, **choices):
    choices = {"difficulty": "normal", **choices}
    return RouteMap(content, Game(mode=Mode.TOUR, seed=seed, batter="peapod", **choices))


@pytest.mark.parametrize(("stake", "difficulty"), [(1, "normal"), (2, "medium"), (5, "hard")])
def test_goals_only_rise_and_both_routes_ask_the_same(stake, difficulty):
    for seed in range(10):
        routes, taken, goals = routes_of(PLAIN, seed, stake=stake, difficulty=difficulty), [], []
        for _ in range(10):
            offered = [routes.describe(taken, leg) for leg in routes.choices(taken)]
            (asked,) = {tuple(each.score for each in route.rounds) for route in offered}
            assert asked[1] >= 1.3 * asked[0]
            taken.append(offered[seed % len(offered)].leg)
            goals += asked
        assert all(one < following for one, following in pairwise(goals))


def test_a_mods_park_states_its_factor_or_gets_one_from_a_trial(tmp_path):
    park = "extends: parks/sandlot-field.yaml\noverrides:\n  Park: {Park: {%s}}\n"
    files = {
        "scenes/parks/soup.yaml": park % "air: 1.5",
        "scenes/parks/stated.yaml": park % "air: 1.5, tour_factor: 7",
        "scenes/additions.yaml": "tour_parks: [soup, stated]",
    }
    routes = routes_of(Content(GlobalOptions(mods=(written(tmp_path, files),))))
    soup, stated = (routes.record([], Leg(park, "the-taxman", "purse"), 0) for park in ("soup", "stated"))
    assert (soup.factor >= 2, stated.factor, soup.score) == (True, 7, stated.score)


def test_a_rule_that_lowered_the_goal_raises_the_scores():
    routes = routes_of(CONTENT, run="sprint")
    plain, robbed = (
        routes.record([], Leg("farmyard", rule, "treasure"), 1) for rule in ("the-taxman", "robber")
    )
    assert (robbed.score, robbed.factor) == (plain.score, 2)


def test_the_factor_acts_after_the_items():
    setup = round_with("tape-measure", "jumping-bean")
    plain, raised = hit_in(setup), hit_in(replace(setup, tour=TourTerms(factor=2.5)))
    assert (raised.score, raised.award.steps[-1].label) == (plain.score * 2.5, "SANDLOT FIELD")


def boss_round(goal, *items):
    terms = play_until(sprint(), Stage.SHOP).setup.tour
    return replace(round_with(*items), goal=Goal(outs=10, score=goal), tour=replace(terms, factor=1))


@pytest.mark.parametrize(("before", "score", "coins"), [(0, 333, 3), (333, 333, 3), (900, 100, 3)])
def test_a_hit_wins_one_stage_at_most_and_the_rest_pays_coins(before, score, coins):
    play = hit_in(boss_round(1000, "jumping-bean"), before=Tally(score=before))
    assert (play.score, play.award.payments) == (score, (("LEFT OVER", coins),))


def test_a_hit_that_wins_no_stage_counts_whole_and_one_that_just_does_pays_a_coin():
    plain = hit_in(round_with()).score
    assert hit_in(boss_round(9000)).award == hit_in(round_with()).award
    assert hit_in(boss_round(3 * (plain - 10))).coins == 1


def test_a_boss_changes_his_pitches_at_each_stage():
    setup, mixes = boss_round(30), []
    for _ in range(3):
        umpire = setup.umpire(CONTENT.effects, CONTENT.tuning)
        mixes.append(Counter(umpire.pitch(number).kind for number in range(1, 100)))
        setup = setup.with_play(hit_in(setup, before=Tally(score=10 * len(setup.history.this_round))))
    assert mixes[1]["curveball"] > mixes[0]["curveball"] + 10
    assert mixes[2]["fastball"] > mixes[1]["fastball"] + 10


def test_snacks_call_the_pitch_pick_its_ball_and_steady_the_next_hit():
    servings = Serving(0, "a", pitch="slider"), Serving(0, "b", ball="bomb"), Serving(0, "c", launch=(26, 26))
    setup, seen = replace(round_with(), tour=TourTerms(servings=servings)), []
    for number, swings in enumerate((False, True, True), start=1):
        umpire = setup.umpire(CONTENT.effects, CONTENT.tuning)
        pitch = umpire.pitch(number)
        pressed = on_time_press(pitch, CONTENT.tuning.batting) if swings else None
        seen.append(play := umpire.play(pitch, Tally(), pressed, pitch.target, (0, 0)))
        setup = replace(setup, history=setup.history.after(PastPlay.of(play)))
    first, second, third = seen
    assert (first.pitch.kind, first.pitch.target, first.pitch.primary.id) == ("slider", (0, 0.8), "bomb")
    assert (second.pitch.park_ball, second.hit.launch, third.hit.launch != 26) == (None, 26, True)


def test_levels_a_slot_and_snacks_are_saved_verified_and_played_back():
    with Profile() as profile:
        session = play_until(sprint(profile), Stage.SHOP)
        tour, name = session.kind, session.offers[0].id
        for deal in (lambda: tour.buy(name), lambda: tour.level_up(name)):
            deal()
        for snack in ("hot-dog", "peanuts"):
            tour.buy_snack(snack)
        session.leave_shop()
        bat(session, "pro", pitches=1)
        tour.eat("peanuts", "changeup")
        session.close()
        session = saved_run(CONTENT, profile, Mode.TOUR)
        assert (session.kind.setup, session.kind.pocket) == (tour.setup, ["hot-dog"])
        play_until(session, Stage.ROUTE).kind.choose_route(0)
        session.kind.add_slot()
        session.close()
        tour = (session := saved_run(CONTENT, profile, Mode.TOUR)).kind
        assert (tour.slot_count, tour.shop.slot_price, tour.slots[0].item.level) == (6, None, 2)
        assert tour.shop.snacks == ["hot-dog"]
        replay = session.replay()
    assert replay.rounds[1].pitches[1].kind == "changeup"
    verify(CONTENT, replay)
    playback = Playback(CONTENT, replay)
    while playback.stage is not Stage.OVER:
        with playback.start() as derby:
            play_headless(derby)
    assert playback.kind.outcome.score == replay.result.score
    for change in ({"eaten": (Eaten(after=0, snack="pretzel"),)}, {"eaten": ()}, {"levels": (name, name)}):
        rounds = (replay.rounds[0], replay.rounds[1].model_copy(update=change), *replay.rounds[2:])
        with pytest.raises(UserError, match="in round 2"):
            verify(CONTENT, replay.model_copy(update={"rounds": rounds}))


def test_what_cannot_be_bought_or_eaten_is_refused_and_changes_nothing():
    session = play_until(sprint(items=["jumping-bean"]), Stage.SHOP)
    tour = session.kind
    for deal in [lambda: tour.level_up("jumping-bean")] * 2 + [lambda: tour.buy_snack("gumball")] * 3:
        deal()

    def refused(*deals):
        for deal in deals:
            before = session.replay()
            with pytest.raises(UserError):
                deal()
            assert session.replay() == before

    refused(lambda: tour.level_up("jumping-bean"), lambda: tour.level_up("mirror"), tour.add_slot)
    refused(lambda: tour.buy_snack("pretzel"), lambda: tour.eat("gumball", "bomb"))
    tour.sell("jumping-bean")
    assert tour.rounds[-1].levels == ()
    session.leave_shop()
    tour.eat("gumball", "bomb")
    refused(
        lambda: tour.eat("gumball", "fire"), lambda: tour.eat("pretzel"), lambda: tour.eat("gumball", "x")
    )


@pytest.mark.parametrize("rule", [name for name, rule in RULES.items() if name != "robber"])
def test_no_boss_voids_a_good_swings_home_run_under_the_right_key(rule):
    """The swing is dead on, so only the rolls of the launch and the direction are left."""
    if not any(each.void for each in RULES[rule].triggers):
        return
    tuning = CONTENT.tuning
    for batter in ("peapod", "baked-bean", "string-bean", "pinto"):
        setup = round_with(rule=rule, batter=batter)
        setup = setup.with_play(hit_in(setup))
        umpire = setup.umpire(CONTENT.effects, tuning)
        pitches = [umpire.pitch(number) for number in range(2, 22)]

        def kept(keys, umpire=umpire, pitches=pitches):
            plays = (
                umpire.play(p, Tally(), on_time_press(p, tuning.batting), p.target, held(keys))
                for p in pitches
            )
            scored = [play.score > 0 for play in plays if play.result == "home_run"]
            return bool(scored) and sum(scored) >= 0.9 * len(scored)

        assert any(map(kept, ("", "w", "s", "a", "d"))), batter


def test_each_new_ball_and_the_toys_have_a_boss_rule():
    thrown = {added.ball for rule in RULES.values() for added in rule.balls}
    assert thrown >= {"bomb", "cluster", "drone", "homing", "pinata", "skipper"}
    setup = round_setup(CONTENT, rule="playtime")
    hits = (
        hit_in(setup, direction, launch, 112) for direction, launch in product(range(-40, 41, 4), (24, 30))
    )
    assert {play.award.steps[-1].amount for play in hits if play.score} == {0.5, 3}


@pytest.mark.parametrize(
    ("file", "text", "line", "words"),
    [
        ("tour/snacks/a", "nut:\n  name: Nut\n  blurb: A.\n  price: 1\n  balls: [bmob]\n", 5, "bomb"),
        ("tour/snacks/a", "\nnut: {name: Nut, blurb: A., price: 1}\n", 2, "a snack needs one of"),
        ("tour/snacks/a", "nut:\n  name: Nut\n  blurb: A.\n  price: 1\n  launch: [30, 20]\n", 5, "lower end"),
        ("tour/rules/a", "hard:\n  name: Hard\n  blurb: A.\n  factor: 0\n", 4, "factor"),
        ("runs/a", "SPRINT  stages:\n    - {mood: Sad, mix: {fastbal: 50%}}\n", 18, "fastball"),
        ("runs/a", "SPRINT  stages:\n    - {mood: Sad, mix: {fastball: 70%, slider: 70%}}\n", 18, "100%"),
    ],
)
def test_a_wrong_snack_rule_or_stage_is_an_error_at_its_line(tmp_path, cli, file, text, line, words):
    run = (Path(__file__).parent / "mod/scenes/runs/sprint.yaml").read_text(encoding="utf-8")
    mod = written(tmp_path / "mod", {f"scenes/{file}.yaml": text.replace("SPRINT", run)})
    result = cli("check", mod / f"scenes/{file}.yaml")
    told = result.stdout + result.stderr
    assert (result.returncode, f"a.yaml:{line}:" in told, words in told) == (1, True, True), told


def test_the_daily_tour_has_its_own_seed_save_and_board(tmp_path):
    now = datetime(2026, 5, 1, tzinfo=UTC)
    with Profile() as profile, Profile(tmp_path / "friend") as friend:
        session, classic = daily(PLAIN, profile, now, Mode.DAILY_TOUR), daily(PLAIN, profile, now)
        assert session.game.seed != classic.game.seed
        play_until(session, Stage.ROUTE).close()
        assert saved_run(PLAIN, profile, Mode.DAILY) is saved_run(PLAIN, profile, Mode.TOUR) is None
        session = daily(PLAIN, profile, now, Mode.DAILY_TOUR)
        session.kind.choose_route(0)
        session.leave_shop()
        lose(session)
        assert session.ranked and daily(PLAIN, profile, now).ranked
        assert not daily(PLAIN, profile, now, Mode.DAILY_TOUR).ranked
        save_replay(session.replay(), tmp_path / "mine.beanball")
        import_daily(PLAIN, friend, tmp_path / "mine.beanball")
        assert [each.score for each in friend.tour_leaderboard.read().entries] == [session.score]
        assert not friend.leaderboard.read().entries


def test_a_released_tour_goes_on_with_its_terms_and_then_climbs(home):
    (home / "runs").mkdir(parents=True)
    shutil.copy(RELEASED / "tour-save.json", home / "runs/tour-a6486a450fee44cf.json")
    with Profile() as profile:
        session = saved_run(PLAIN, profile, Mode.TOUR)
        tour = session.kind
        assert (session.round_number, session.score, session.coins, len(tour.owned)) == (6, 52407, 41, 5)
        assert (tour.rounds[-1].factor, tour.rounds[-1].stages) == (1, 0)
        session.leave_shop()
        play_round(session)
        goal = tour.rounds[-1].score
        tour.choose_route(0)
        tour.level_up(tour.owned[0])
        assert [each.stages for each in tour.route.rounds] == [0, 3]
        assert tour.rounds[-1].score >= goal


def test_a_released_tours_replay_plays_with_its_score():
    playback = Playback(PLAIN, replay := load_replay(RELEASED / "tour.beanball"))
    playback.seek(len(playback.timeline))
    assert playback.kind.outcome.score == replay.result.score


def test_hot_dogs_cannot_be_piled_on_one_hit_by_taking_pitches():
    session = play_until(sprint(), Stage.SHOP)
    for _ in range(2):
        session.kind.buy_snack("hot-dog")
    session.leave_shop()
    session.kind.eat("hot-dog")
    with session.start(Recording([])) as derby:
        while not session.kind.tally.pitches:
            derby.step(0.5)
    with pytest.raises(UserError, match="still acting"):
        session.kind.eat("hot-dog")
    twice = TourTerms(servings=(Serving(0, "Hot Dog", times=2),) * 2)
    assert hit_in(replace(round_with(), tour=twice)).score == 2 * hit_in(round_with()).score


def test_drawing_a_round_out_grows_an_item_five_times_at_most():
    setup = round_with("house-of-cards")
    scores = [replace(PastPlay.of(hit_in(setup)), number=number) for number in (*range(1, 21), 1, 2)]
    history = replace(setup.history, earlier_rounds=tuple(scores[:20]), this_round=tuple(scores[20:]))
    assert hit_in(replace(setup, history=history)).award.steps[-1].amount == pytest.approx(7 * 0.7)
