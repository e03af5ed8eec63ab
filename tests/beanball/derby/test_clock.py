import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from beanball.derby import Derby, Person, Recording, play_headless, round_setup
from components import signals
from components.at_bat import Phase
from rules.play import Tally
from rules.swing import on_time_press
from tests.rounds import CONTENT, TUNING, heard, inputs_in

START = 5000.0
LEAD_IN = TUNING.pacing.ready_s + TUNING.pacing.windup_s


class Seat:
    """A person at a round, and a loop that runs at a frame rate."""

    def __init__(self, fps=60, speed=1.0, latency=0.0, **choices):
        self.person, self.now, self.fps = Person(), START, fps
        self.setup = round_setup(CONTENT, seed=1, **choices)
        self.derby = Derby(CONTENT, self.setup, self.person)
        self.derby.clock.speed, self.derby.clock.latency = speed, latency
        self.at_bat, self.log = self.derby.at_bat, heard(self.derby)
        self.on_time = START + (LEAD_IN + on_time_press(self.at_bat.pitch, TUNING.batting)) / speed
        self.person.aim(START, *self.at_bat.pitch.target)
        self.derby.frame(START)

    def run(self, until):
        while self.now < until:
            self.now += 1 / self.fps
            self.derby.frame(self.now)

    def stall(self, seconds):
        self.now += seconds
        self.derby.frame(self.now)


@pytest.fixture
def sit():
    seats = []
    yield lambda **settings: seats.append(Seat(**settings)) or seats[-1]
    for seat in seats:
        seat.derby.close()


@pytest.mark.parametrize("fps", [2, 20, 60, 240])
def test_a_press_counts_from_its_stamp_and_not_its_frame(sit, fps):
    seat = sit(fps=fps)
    seat.person.press(seat.on_time + 0.0123)
    seat.run(seat.on_time + 0.5)
    assert seat.at_bat.play.swing.late_ms == approx(12.3, abs=0.001)
    assert seat.person.swung_at == seat.on_time + 0.0123


@pytest.mark.parametrize("speed", [1, 0.5])
@pytest.mark.parametrize("latency", [-0.05, 0.045, 0.15])
def test_latency_is_taken_off_a_press_at_any_game_speed(sit, speed, latency):
    seat = sit(speed=speed, latency=latency)
    seat.person.press(seat.on_time + latency)
    seat.run(seat.on_time + 0.5)
    assert seat.at_bat.play.swing.late_ms == approx(0, abs=0.001) and seat.at_bat.play.green


def test_a_change_of_speed_makes_no_jump(sit):
    seat = sit()
    seat.run(START + 1)
    before = seat.at_bat.time
    seat.derby.clock.speed = 0.5
    seat.stall(0.1)
    assert seat.at_bat.time - before == approx(0.05)


@pytest.mark.parametrize(("into", "number"), [(1.0, 1), (LEAD_IN + 0.3, 2)])
def test_a_stall_of_two_seconds_costs_no_strike_and_only_a_released_pitch_is_lost(sit, into, number):
    seat = sit()
    seat.run(START + into)
    seat.person.press(seat.now + 1)
    seat.stall(2)
    seat.run(seat.now + LEAD_IN + 0.05)
    assert (seat.derby.tally, seat.at_bat.pitch.number, seat.at_bat.phase) == (Tally(), number, Phase.PITCH)
    assert [name for name, _, _ in seat.log if name in ("dropped", "swing", "strike")] == ["dropped"]


def test_a_slow_first_frame_drops_nothing(sit):
    seat = sit()
    seat.stall(5)
    assert (seat.at_bat.pitch.number, seat.at_bat.phase) == (1, Phase.READY)


@pytest.mark.parametrize("how", ["pause", "stall"])
def test_a_swing_that_has_begun_is_settled_at_once_with_the_bat_where_it_was(sit, how):
    seat = sit()
    seat.person.aim(START, 0.9, 1.5)
    seat.person.press(seat.on_time)
    seat.run(seat.on_time + 0.02)
    seat.person.aim(seat.now + 0.5, *seat.at_bat.pitch.target)
    seat.derby.pause(seat.now) if how == "pause" else seat.stall(2)
    assert (seat.at_bat.play.swing.aim, seat.derby.tally.strikes) == ((0.9, 1.5), 1)
    seat.derby.resume(seat.now)
    seat.run(seat.now + 0.1)
    assert seat.at_bat.phase_time == approx(0.1, abs=0.02)


def test_a_pause_after_contact_holds_the_flight_and_hears_no_press(sit):
    seat = sit()
    seat.person.press(seat.on_time)
    seat.run(seat.on_time + 1)
    seat.derby.pause(seat.now)
    paused_at = seat.at_bat.time
    seat.person.press(seat.now + 0.5)
    seat.run(seat.now + 1)
    seat.derby.resume(seat.now + 600)
    seat.stall(600.1)
    assert (seat.at_bat.phase, seat.at_bat.time) == (Phase.FLIGHT, approx(paused_at + 0.1))


def test_a_hit_stop_holds_the_very_instant_of_contact_and_then_goes_on(sit):
    seat = sit(fps=20)
    seat.derby.world.signals.connect(signals.CONTACT, lambda _: seat.derby.hit_stop(0.2))
    seat.person.press(seat.on_time)
    contact = seat.on_time + 0.1
    seat.run(contact + 0.1)
    assert seat.derby.ball.transform.position == approx(seat.at_bat.play.hit.origin)
    seat.run(contact + 1)
    assert seat.at_bat.phase_time == approx(seat.now - contact - 0.2, abs=1e-5)


EVENTS = st.tuples(
    st.floats(0.01, 0.6), st.sampled_from(["aim", "hold", "press", "press", "stall"]), st.floats(0, 1)
)


@settings(max_examples=25)
@given(st.lists(EVENTS, min_size=30, max_size=40), st.floats(-0.1, 0.2), st.sampled_from([0.6, 1]))
def test_whatever_a_person_does_a_recording_of_it_plays_the_same(events, latency, speed):
    seat = Seat(fps=13, speed=speed, latency=latency, pitches=3)
    with seat.derby:
        seat.derby.world.signals.connect(signals.CONTACT, lambda _: seat.derby.hit_stop(0.1))
        for wait, kind, value in events:
            seat.run(seat.now + wait)
            if kind == "press":
                seat.person.press(seat.now + value / 20)
            elif kind != "stall":
                getattr(seat.person, kind)(seat.now, value - 0.5, 0.8)
            elif value > 0.8:
                seat.stall(1)
        play_headless(seat.derby)
    with Derby(CONTENT, seat.setup, Recording(inputs_in(seat.log))) as again:
        play_headless(again)
    assert again.at_bat.plays == seat.at_bat.plays
