"""Items that act on a hit in flight."""

from dataclasses import replace
from random import Random

import pytest

from beanball.derby import round_setup
from beanball.shop.equip import equipped
from beanball.testing import Bench
from components.item import Item
from components.marks import barred_spans, lit_mark
from components.on_flight import OnFlight, owner_of
from components.triggers import PlayKind
from rules.flight_events import MOST_BALLS
from rules.history import PastPlay
from rules.play import Goal, Result, Tally
from rules.swing import Hit, on_time_press
from systems.triggers.conditions import is_of_kind
from tests.beanball.tour.tours import CONTENT, ITEMS, hit_in, round_with

TRICKS = {name: item for name, item in ITEMS.items() if item.on_flight}
BOUNCE = {"at": "landing", "launch": 40}


def trick(name="Trick", **words):
    return Item(name=name, blurb="-", price=1, on_flight=OnFlight(**words))


def played(*items, park=None, mph=112, launch=28, direction=0, hold=(0, 0)):
    """A GREEN with just this hit. With no `park`, there is nothing beyond the wall."""
    setup = round_setup(CONTENT, park=park, goal=Goal(outs=10, score=10**9)) if park else round_with()
    setup = replace(setup, park=replace(setup.park, balls=()))
    umpire = equipped(setup, items).umpire(CONTENT.effects, CONTENT.tuning)
    pitch, hit = umpire.pitch(1), Hit((0, 0.9, 0), mph, launch, direction)
    swing = umpire.swing(pitch, on_time_press(pitch, CONTENT.tuning.batting), pitch.target, hold)
    return umpire.decide(pitch, swing, hit, umpire.flight(pitch, hit, swing), Tally())


def actors(play):
    return [owner.name for act in play.flight.tricks if (owner := owner_of(act, play.pitch.modifiers))]


def test_at_least_twenty_items_act_in_flight_and_each_changes_some_hit():
    def outcome(*items, **hit):
        flight = played(*items, park="farmyard", **hit).flight
        return [round(ball.distance) for ball in flight.balls], flight.targets

    feeds = {"trick": [trick(speed=1.1)], "target": [trick(seek="target")], "toy": [trick(seek="toy")]}
    hits = [
        {"direction": direction, "launch": launch, "hold": (0, lift)}
        for launch, lift in ((30, 1), (24, -1))
        for direction in (15, -12, -33, 0, 30)
    ]
    assert len(TRICKS) >= 20
    for name, item in TRICKS.items():
        before = feeds.get(item.on_flight.at, [])
        assert any(outcome(*before, item, **hit) != outcome(*before, **hit) for hit in hits), name


def test_a_bounce_makes_another_apex_and_each_answers_the_items_to_its_left():
    bounce, boost = trick("Bounce", **BOUNCE), trick("Boost", speed=1.2, most=3)
    echo = trick("Echo", at="trick", speed=1.1, most=8)
    assert actors(played(bounce, boost, echo)) == ["Boost", "Echo", "Bounce", "Echo", "Boost", "Echo"]
    assert actors(played(echo, bounce, boost)) == ["Boost", "Bounce", "Boost"]


def test_each_ball_of_a_split_has_the_later_tricks_and_each_home_run_scores():
    play = played(trick(split=2), trick(at="over-wall", split=3), mph=120)
    assert play.award.home_runs == 6
    assert play.award.score == pytest.approx(6 * played(mph=120).award.score, rel=0.02)


def test_a_bounce_can_hop_the_wall_unless_it_is_only_for_home_runs():
    tricks = [], [trick(**BOUNCE)], [trick(**BOUNCE, cleared=True)]
    assert [played(*each, mph=100).result for each in tricks] == [Result.SAFE, Result.HOME_RUN, Result.SAFE]


def test_a_trick_waits_for_the_contact_that_it_names():
    lifted = trick(when=PlayKind(holding="lift", field="left"), split=2)
    swings = ((0, 1), -20), ((0, 0), -20), ((0, 1), 20)
    assert [len(played(lifted, hold=hold, direction=to).flight.balls) for hold, to in swings] == [2, 1, 1]


@pytest.mark.parametrize("park", ["farmyard", "moon-stadium"])
def test_a_hit_finds_a_target_a_bonus_or_a_toy(park):
    def found(seek):
        flights = [played(trick(seek=seek), park=park, direction=to).flight for to in range(-30, 31, 15)]
        met = {"target": "targets", "bonus": "bonuses"}.get(seek)
        return any(getattr(each, met) if met else any(act.by_a_toy for act in each.acts) for each in flights)

    assert all(map(found, ("target", "bonus", "toy")))


def test_a_broken_target_sets_off_a_blast():
    seek, blast = trick(seek="target"), trick(at="target", blast=200)
    plays = (played(*row, park="farmyard", mph=106, direction=-12) for row in ([seek], [seek, blast]))
    assert [len(each.award.broke) for each in plays] == [1, 3]


def test_items_that_feed_each_other_cannot_loop():
    luck, greedy = Random(4), trick(at="trick", split=8, launch=45, speed=2, most=8)
    rows = [[each.at_level(3) for each in luck.sample(list(TRICKS.values()), 8)] for _ in range(12)]
    rows.append([trick(**BOUNCE, most=8), trick(launch=30, most=8), *[greedy] * 6])
    for row in rows:
        flight = played(*row, park="farmyard", direction=luck.uniform(-35, 35)).flight
        assert len(flight.balls) <= MOST_BALLS
        for ball in flight.balls:
            assert ball.rest_s <= CONTENT.tuning.flight.limit_s + 1e-3
            for slot, item in enumerate(row, 1):
                assert sum(f"Items/{slot}:" in act.by for act in ball.acts) <= item.on_flight.most


def test_items_feed_on_a_special_balls_own_flight():
    def acted(ball):
        return actors(Bench(ball=ball, items=["caboose"], park="moon-stadium").hit(60, 20))

    assert acted(None) == [] and "Caboose" in acted("skipper")


def test_lab_hit_names_each_item_that_acts_and_can_make_the_hit_a_green(cli):
    given = "lab", "hit", "--mph", "112", "--launch", "25", "--item", "tuning-fork", "--item", "railgun"
    assert "Tuning Fork at" not in cli(*given).stdout
    told = cli(*given, "--green", "--hold", "s").stdout
    assert "Tuning Fork at" in told and "Railgun at" in told and "ball 1" in told


def test_a_carry_past_the_largest_range_that_can_be_written_still_counts():
    far = PastPlay.of(played(trick(**BOUNCE, most=4), trick(speed=1.6, most=4)))
    assert far.award.steps[0].feet > 1000 and is_of_kind(far, PlayKind(feet=(500, 1000)))
    assert not is_of_kind(far, PlayKind(feet=(500, 900)))


def test_a_ball_that_follows_a_kind_of_play_comes_only_then():
    def pinatas(**hit):
        setup = round_with("piggy-bank")
        setup = replace(setup, history=setup.history.after(PastPlay.of(hit_in(round_with(), **hit))))
        umpire = setup.umpire(CONTENT.effects, CONTENT.tuning)
        return any(umpire.pitch(number).added_balls for number in range(2, 30))

    assert pinatas(late=0) and not pinatas(late=0.03)


def test_called_shot_never_lights_a_field_that_the_boss_has_barred():
    def lit(rule, plays=()):
        setup = round_with("called-shot", rule=rule)
        barred = barred_spans(setup.pitcher.modifiers, plays)
        return {lit_mark(ITEMS["called-shot"], setup.park.wall, seed, 0, barred).left for seed in range(30)}

    assert lit(None) == {-45, -10, 15}
    assert (lit("left-field-only"), lit("right-field-only")) == ({-45}, {15})
    assert lit("no-repeats", [PastPlay.of(hit_in(round_with()))]) == {-45, 15}
    for seed in range(6):
        setup = replace(round_with("called-shot", rule="left-field-only"), seed=seed)
        assert "CALLED SHOT" in [step.label for step in hit_in(setup, direction=-28).award.steps]


@pytest.mark.parametrize(
    ("words", "problem"),
    [
        ("{at: top, split: 2}", "apex"),
        ("{at: apex}", "does nothing"),
        ("{split: 9}", "split"),
        ("{split: 2, most: 1000}", "most"),
        ("{split: 2, when: {feet: [1, 2]}}", "not known in flight"),
        ("{seek: target, speed: 1.2}", "course"),
        ("{blast: -3}", "blast"),
        ("{speed: .nan}", "speed"),
    ],
)
def test_a_wrong_trick_is_an_error_at_its_line(tmp_path, cli, words, problem):
    (file := tmp_path / "tour/items/a.yaml").parent.mkdir(parents=True)
    file.write_text(f"thing:\n  name: Thing\n  blurb: Hm.\n  price: 5\n  on_flight: {words}\n", "utf-8")
    result = cli("check", file)
    assert result.returncode != 0
    assert "a.yaml:5:" in result.stdout + result.stderr and problem in result.stdout + result.stderr
