"""Hooks that act on a hit in flight, and a park's toys and bonuses."""

import math
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from beanball.derby import round_setup
from engine import UserError
from rules.context import Context, RoundTerms
from rules.flight import fly, judge
from rules.flight_events import MOST_BALLS, MOST_EVENTS, Break, Later, Redirect, Split, Stop
from rules.hooks import Hooks
from rules.play import Cost, Goal, Result, Tally, decide, result_of
from rules.swing import Hit
from tests.rounds import CONTENT, TUNING
from tests.yards import flown, yard

SETUP = round_setup(CONTENT, pitcher="lobbin-lima")
HOMER, FLY_OUT = (112, 28, 0), (88, 30, 0)
CRATES = """
Near: {Transform: {position: [0, 5, -135]}, Mesh: {size: [60, 10, 1]}, Collider: {}, Target: {label: NEAR}}
Far: {Transform: {position: [60, 2, -150]}, Mesh: {size: 4}, Collider: {}, Target: {label: FAR, coins: 7}}
"""


class Answering(Hooks):
    def __init__(self, answer, moments=(), steers=(), park=None):
        self.answer, self.times, self.heard = answer, (moments, steers), []
        self.context = Context(terms=RoundTerms(park, None, Goal(), TUNING))

    def with_context(self, context):
        self.context = context
        return self

    def moments(self, hit):
        return self.times[0]

    def steers(self, hit):
        return self.times[1]

    def on_flight(self, event):
        self.heard.append(event)
        return self.answer(event) or []


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    return yard(tmp_path_factory.mktemp("parks"), "Empty: {}")


def hit(*figures):
    return Hit(TUNING.flight.tee, *figures)


def solved(park, figures, *hooks, **more):
    return fly(hit(*figures), park, TUNING.flight, hooks, **more)


def with_parts(park, *figures):
    umpire = replace(SETUP, park=park).umpire(CONTENT.effects, TUNING)
    return umpire.flight(umpire.pitch(1), hit(*figures))


def test_a_hook_that_only_listens_hears_the_flight_in_order_and_changes_nothing(bare):
    listener = Answering(lambda event: None, moments=[1.5])
    assert solved(bare, HOMER, listener) == (plain := flown(bare, *HOMER))
    kinds = [event.kind for event in listener.heard]
    assert kinds[:4] == ["moment", "apex", "over-wall", "touch"] and set(kinds[4:]) == {"touch"}
    _, apex, over, touch = listener.heard[:4]
    assert (apex.position[1], over.t, touch.t) == approx(
        (plain.apex, plain.wall.time, plain.hang_s), abs=0.02
    )
    assert (apex.live, over.live, touch.surface, touch.velocity[1] < 0) == (True, False, "ground", True)


def test_only_the_hook_that_named_a_moment_hears_it(bare):
    one, other = Answering(lambda event: None, moments=[1]), Answering(lambda event: None)
    solved(bare, HOMER, one, other)
    assert ["moment" in {event.kind for event in each.heard} for each in (one, other)] == [True, False]


@pytest.mark.parametrize("kind", ["moment", "apex", "over-wall"])
def test_a_ball_sent_on_as_it_was_going_lands_where_it_would_have(kind, bare):
    flight = solved(bare, HOMER, Answering(lambda e: e.kind == kind and [Redirect()], moments=[0.73]))
    assert flight.home_run and len(flight.turns) == 1
    assert flight.distance == approx(flown(bare, *HOMER).distance, abs=0.3)


def test_an_answered_touch_keeps_the_ball_live_and_a_free_bounce_ends_that(bare):
    def skip(after):
        return Answering(
            lambda e: e.kind == "touch" and e.touches == after and [Redirect(velocity=(0, 25, -30))]
        )

    first, second = (solved(bare, FLY_OUT, skip(after)) for after in (0, 1))
    assert first.home_run and first.distance > 130 and first.arrival is first.touches[1]
    assert not second.home_run and second.distance == approx(flown(bare, *FLY_OUT).distance)


def test_a_ball_over_the_wall_keeps_its_call_whatever_comes_next(bare):
    back = Answering(lambda e: e.kind == "over-wall" and [Redirect(velocity=(0, 15, 30))])
    assert (flight := solved(bare, HOMER, back)).home_run and flight.distance < 100


def test_a_ball_teleported_past_the_wall_is_a_home_run_and_one_stopped_short_is_not(bare):
    out = solved(bare, FLY_OUT, Answering(lambda e: e.kind == "apex" and [Redirect((0, 20, -140))]))
    stopped = solved(bare, HOMER, Answering(lambda e: e.kind == "apex" and [Stop()]))
    assert (result_of(out), result_of(stopped)) == (Result.HOME_RUN, Result.OUT)
    assert stopped.points[-1][1] == approx(flown(bare, *HOMER).apex, abs=0.05)
    assert stopped.called_s == approx(stopped.rest_s, abs=1e-3)


def played(flight):
    pitch = SETUP.umpire(CONTENT.effects, TUNING).pitch(1)
    swing = SETUP.umpire(CONTENT.effects, TUNING).swing(pitch, 0, (0, 0), (0, 0))
    return [
        decide(pitch, swing, hit(*HOMER), flight, Tally(), TUNING.round, (), each) for each in (False, True)
    ]


def splitting(*changes):
    def answer(event):
        x, y, z = event.velocity
        return (event.kind, event.ball) == ("apex", 0) and [Split((x + dx, y, z + dz)) for dx, dz in changes]

    return Answering(answer)


def test_each_home_run_of_a_split_hit_scores(bare):
    flight = solved(bare, HOMER, splitting((5, -3), (0, 25)))
    assert [(ball.ball, ball.home_run) for ball in flight.balls] == [(0, True), (1, True), (2, False)]
    feet = sum(round(ball.distance / 0.3048) for ball in flight.balls[:2])
    assert [(play.award.home_runs, play.score) for play in played(flight)] == [(2, feet)] * 2
    assert flight.ball == 1 and flight.position_at(1) == approx(flight.balls[0].position_at(1))


def test_a_split_hit_costs_what_its_best_ball_would(bare):
    assert played(solved(bare, FLY_OUT, splitting((60, 30))))[0].award.cost is Cost.FOUL


def test_a_target_breaks_once_and_the_next_ball_passes_where_it_stood(tmp_path):
    park = yard(tmp_path, CRATES)
    flight = solved(park, (116, 24, 0), splitting((1, 0.3), (-1, 0.6)))
    assert [target.label for target in flight.targets] == ["NEAR"]
    assert sorted(ball.touched for ball in flight.balls) == [(), (), ("Near",)]


def test_a_hook_breaks_the_standing_targets_and_an_unknown_one_is_dropped(tmp_path):
    park = yard(tmp_path, CRATES)

    def answer(event):
        return event.kind == "apex" and [*(Break(each.path) for each in bomb.context.targets), Break("Shed")]

    flight = solved(park, (116, 24, 0), bomb := Answering(answer, park=park))
    assert (flight.touched, bomb.context.targets) == ((), ())
    assert played(flight)[0].award.broke == ("Far", "Near")
    assert flight.breaks[0].position == approx((60, 2, -150))
    assert [each.why for each in flight.dropped] == ["there is no target 'Shed' in this park"]


def test_steers_read_the_keys_until_the_ball_is_called(bare):
    def steered(*holds):
        push = lambda e: e.kind == "steer" and [Redirect(velocity=(8 * e.hold[0], *e.velocity[1:]))]  # noqa: E731
        return solved(bare, HOMER, Answering(push, steers=[1, 2, 25]), holds=holds)

    assert steered((1, 0), (-1, 0)).steers == ((1, (1, 0)), (2, (-1, 0)))
    assert steered((1, 0)).landing[0] > 10 > -5 > steered((1, 0), (-1, 0)).landing[0]


def test_a_hit_that_splits_and_loops_without_end_still_ends_at_the_limits(bare):
    flight = solved(
        bare, HOMER, greedy := Answering(lambda e: [Split((3, 9, 0)), Redirect(velocity=(0, 9, -1))])
    )
    assert (len(flight.balls), len(greedy.heard)) == (MOST_BALLS, MOST_EVENTS)
    slow = solved(bare, HOMER, Answering(lambda e: e.kind == "touch" and [Redirect(velocity=(0, 30, 0))]))
    assert max(ball.rest_s for ball in (*flight.balls, slow)) <= 30.001
    assert all(each.at_a_limit for each in flight.dropped + slow.dropped) and flight.dropped


_VECTORS = st.tuples(*[st.floats(-150, 150)] * 3)
_ANSWERS = st.one_of(
    st.builds(Redirect, st.none() | _VECTORS, st.none() | _VECTORS),
    st.builds(Split, _VECTORS),
    st.builds(Redirect, st.none() | _VECTORS, seconds=st.floats(0, 40)),
    st.builds(Later, st.floats(0.001, 9)),
    st.just(Stop()),
    st.just(Redirect(velocity=(0, 0, 0))),
)


@given(
    st.lists(st.lists(_ANSWERS, max_size=2), min_size=1, max_size=6), st.floats(-20, 80), st.floats(-90, 90)
)
def test_any_answers_give_a_flight_that_is_whole(answers, launch, direction):
    wild = Answering(
        lambda event: answers[len(wild.heard) - 1] if len(wild.heard) <= len(answers) else [], [0.2, 3]
    )
    for ball in solved(SETUP.park, (105, launch, direction), wild).balls:
        assert list(ball.times) == sorted(ball.times) and len(ball.times) == len(ball.points) >= 2
        assert all(math.isfinite(each) for t in (0, ball.decided_s, 99) for each in ball.position_at(t))
        assert math.isfinite(ball.distance) and ball.decided_s <= 30.001


def test_a_bonus_pays_each_hit_once_however_many_balls_earn_it(tmp_path):
    cove = "Transform: {position: [0, 0, -150]}, Area: {size: [80, 2, 46]}, Bonus: {label: SPLASH, coins: 4}"
    park = yard(tmp_path, f"Cove: {{{cove}}}")
    flight = solved(park, HOMER, splitting((3, 0)))
    assert all(ball.entries for ball in flight.balls)
    award = played(flight)[0].award
    assert (award.bonuses, award.payments[-1], award.reason) == (("SPLASH",), ("SPLASH", 4), "SPLASH!")
    assert flown(park, *FLY_OUT).bonuses == ()


def test_a_ball_sinks_where_it_meets_water(tmp_path):
    park = yard(
        tmp_path,
        "Sea: {Transform: {position: [0,0,-200]}, Collider: {size: [99, 1, 150], surface: water}}",
    )
    flight = flown(park, 118, 28)
    assert [touch.solid.splash for touch in flight.touches] == ["water"]
    assert flight.rest_s == flight.touches[0].time


TOYS = {
    "trampoline": "Toy: {Transform: {position: [0, 1, -150]}, Collider: {size: [99, 1, 50]}, Trampoline: {}}",
    "booster": "Toy: {Transform: {position: [0, 5, -150]}, Area: {size: [99, 10, 50]}, Booster: {up: 20}}",
    "portal": "Toy: {Transform: {position: [0, 5, -150]}, Area: {size: [99, 10, 50]}, Portal: {to: Exit}}\n"
    "Exit: {Transform: {position: [0, 60, -160]}, Area: {size: 4}, Sway: {offset: [20, 0, 0]}}",
}


@pytest.mark.parametrize("toy", TOYS)
def test_a_toy_carries_a_hit_further_and_many_hits_at_once_agree(toy, tmp_path, bare):
    park = yard(tmp_path, TOYS[toy])
    assert with_parts(park, *HOMER).distance > flown(bare, *HOMER).distance + 15
    assert with_parts(park, *FLY_OUT) == flown(bare, *FLY_OUT)
    umpire = replace(SETUP, park=park).umpire(CONTENT.effects, TUNING)
    hits, pitch = (
        [hit(mph, 28, angle) for mph in range(90, 125, 4) for angle in (-30, 0, 10)],
        umpire.pitch(1),
    )
    together = judge(hits, park, TUNING.flight, pitch.hooks)
    assert [each.distance for each in together] == approx(
        [umpire.flight(pitch, each).distance for each in hits]
    )


def test_portals_that_feed_each_other_end(tmp_path):
    ends = (("A", 1, "B"), ("B", 20, "A"))
    park = yard(tmp_path, "\n".join(
        f"{name}: {{Transform: {{position: [0, {y}, -150]}}, "
        f"Area: {{size: [99, 2, 50]}}, Portal: {{to: {to}}}}}"
        for name, y, to in ends
    ))  # fmt: skip
    assert with_parts(park, *HOMER).rest_s <= 30.001


@pytest.mark.parametrize(
    ("entity", "says"),
    [
        ("Toy: {Bonus: {}}", "nothing can meet it"),
        ("Toy: {Area: {size: 2}, Trampoline: {}}", "nothing can meet it"),
        ("Toy: {Area: {size: 2}, Portal: {to: Exit}}", "`to` must name another entity"),
        ("Toy: {Area: {}}", "size"),
    ],
)
def test_a_toy_that_cannot_work_is_an_error_at_its_line(entity, says, tmp_path):
    with pytest.raises(UserError, match=rf":4:\d+: .*{says}"):
        yard(tmp_path, entity)


def test_a_ball_hovers_glides_and_is_told_when_it_has_got_there(bare):
    def answer(event):
        if event.kind == "apex" and not event.turns:
            return [Redirect(seconds=2), Later(1, "hovered")]
        return event.note == "hovered" and [
            Redirect((0, 30, -140), seconds=1),
            Later(1, event.position_at(0)),
        ]

    flight = solved(bare, FLY_OUT, hook := Answering(answer))
    apex, hovered, arrived = hook.heard[:3]
    assert (hovered.t - apex.t, arrived.t - apex.t) == approx((2, 3))
    assert flight.position_at(apex.t + 1) == approx(apex.position)
    assert flight.position_at(apex.t + 2.5)[2] == approx((apex.position[2] - 140) / 2)
    assert hovered.velocity == approx(apex.velocity, abs=0.3)
    assert (arrived.note, flight.home_run, flight.called_s) == (TUNING.flight.tee, True, approx(arrived.t))


def test_a_later_comes_to_a_ball_at_rest_and_may_send_it_on(bare):
    def answer(event):
        sticks = event.kind == "touch" and not event.turns
        return [Stop(), Later(3)] if sticks else event.kind == "moment" and [Redirect(velocity=(0, 30, -30))]

    flight, plain = solved(bare, FLY_OUT, Answering(answer)), flown(bare, *FLY_OUT)
    assert flight.acted_s == approx(plain.hang_s + 3, abs=0.02)
    assert flight.position_at(flight.acted_s + 1)[1] > 15 and not flight.home_run


def test_a_ground_force_pushes_only_once_the_ball_is_down(bare):
    class Snowball(Hooks):
        def ground_force(self, t, position, velocity):
            return 0, 0, -5

    pushed, plain = solved(bare, (50, 5, 0), Snowball()), flown(bare, 50, 5)
    assert pushed.distance == plain.distance and pushed.points[-1][2] < plain.points[-1][2] - 20


def test_only_a_flight_has_a_clock():
    with pytest.raises(LookupError, match="only on_flight"):
        _ = Context().clock


def test_a_booster_ignores_a_collider_below_it(tmp_path, bare):
    toy = TOYS["trampoline"].replace(
        "Trampoline: {}", "Booster: {up: 20}, children: {Far: {Area: {size: 1}}}"
    )
    assert with_parts(yard(tmp_path, toy), *HOMER).turns == ()
