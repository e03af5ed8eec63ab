"""Runs a round's phases, each starting at an exact time, and announces what every play comes to."""

import math
from dataclasses import replace

from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from components.hit_flight import HitFlight, last_break_s
from components.show_signals import phase_entered
from engine import World
from rules.flight import Flight
from rules.inputs import Drop, Input, Press
from rules.interruption import Interruption, ruling_in_flight
from rules.play import Play, Result, keep_play
from rules.swing import Hit, Swing
from systems import TimedSystem

_CALLS = {
    Result.HOME_RUN: signals.HOME_RUN,
    Result.FOUL: signals.FOUL,
    Result.WHIFF: signals.STRIKE,
    Result.STRIKE: signals.STRIKE,
}


class AtBatSystem(TimedSystem):
    """Takes the world's one `AtBat` from phase to phase, and deals each pitch."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._at_bat, self._bat, self._hit = world.single(AtBat), world.single(Bat), world.single(HitFlight)
        self._emit = world.signals.emit
        self._cut_short = False
        world.signals.connect(signals.INPUT, self._on_input)
        world.signals.connect(signals.BAT_MISSED, self._on_miss)
        world.signals.connect(signals.LAUNCHED, self._on_launch)
        world.signals.connect(signals.STEERED, self._judge)
        world.signals.connect(signals.STEERING_OVER, lambda _: self._stop_steering())
        self._ready(self._at_bat.setup.first_pitch)

    def due(self) -> float:
        return self._at_bat.phase_end

    def process(self, dt: float) -> None:
        at_bat = self._at_bat
        if at_bat.time < at_bat.phase_end:
            return
        match at_bat.phase:
            case Phase.READY if at_bat.waiting:
                at_bat.phase_end = math.inf
            case Phase.READY:
                self._wind_up(at_bat.pitch.number)
            case Phase.WINDUP:
                self._enter(Phase.PITCH, until=at_bat.umpire.taken_at(at_bat.pitch))
                self._emit(signals.RELEASE, at_bat.pitch)
            case Phase.PITCH:
                self._on_miss(None)
            case Phase.FLIGHT:
                self._show(until=self._watched_until())
            case Phase.RESULT if self._earned_replay():
                self._enter(Phase.REPLAY, until=at_bat.time + sum(part.seconds for part in at_bat.replay))
                self._emit(signals.REPLAY_START, self._play)
            case _:
                self._move_on()

    def test_hit(self, mph: float, launch: float, direction: float) -> None:
        """Cuts short whatever is going on, at no cost, and flies a ball that nobody swung at."""
        at_bat = self._at_bat
        if at_bat.phase is Phase.FLIGHT:
            self._skip()
        if at_bat.phase in (Phase.RESULT, Phase.REPLAY):
            self._move_on()
        if at_bat.phase is not Phase.OVER:
            self._deal(at_bat.pitch.number)
            self._set_time(at_bat.pitch.flight_s)
            self._enter(Phase.PITCH, until=at_bat.time)
            self._emit(signals.DEALT, at_bat.pitch)
            self._emit(signals.BAT_MET, Hit(at_bat.tuning.flight.tee, mph, launch, direction))

    def _on_input(self, event: Input) -> None:
        at_bat = self._at_bat
        if isinstance(event, Drop) and at_bat.phase in (Phase.WINDUP, Phase.PITCH):
            self._interrupt()
        elif isinstance(event, Drop):
            self._stop_steering()
        elif isinstance(event, Press) and at_bat.phase is Phase.PITCH:
            if at_bat.umpire.swing_start(at_bat.pitch, event.time) is not None:
                at_bat.phase_end = math.inf  # the swing will end it
        elif isinstance(event, Press) and at_bat.phase_time >= at_bat.tuning.pacing.skip_after_s:
            if at_bat.phase is Phase.READY and at_bat.waiting:
                at_bat.waiting, at_bat.phase_end = False, at_bat.time
            else:
                self._skip()

    def _interrupt(self) -> None:
        at_bat = self._at_bat
        pitch, free, ruling = at_bat.pitch, at_bat.setup.free_drops, Interruption.HELD
        if released := at_bat.phase is Phase.PITCH:
            ruling = ruling_in_flight(self._bat.pressed is not None, at_bat.time >= pitch.flight_s, free)
        if not ruling.stands:
            if released and free:
                at_bat.use(replace(at_bat.setup, free_drops=free - 1))
            self._ready(pitch.number + released)
            self._emit(signals.DROPPED, pitch)
        at_bat.interruption = ruling
        self._emit(signals.INTERRUPTED, ruling)

    def _on_miss(self, swing: Swing | None) -> None:
        at_bat = self._at_bat
        self._settle(at_bat.umpire.decide(at_bat.pitch, swing, None, None, at_bat.tally))
        if swing:
            self._emit(signals.WHIFF, self._play)
        gone = max(at_bat.pitch.caught_s, swing.at if swing else 0)
        self._show(until=gone + at_bat.tuning.pacing.miss_s)

    def _on_launch(self, flight: Flight) -> None:
        at_bat = self._at_bat
        self._enter(Phase.FLIGHT, until=math.inf)
        at_bat.steers_read = 0 if flight.steers and not at_bat.interruption else None
        self._judge(flight)
        self._emit(signals.CONTACT, self._play)
        if self._play.green:
            self._emit(signals.GREEN, self._play)

    def _judge(self, flight: Flight) -> None:
        at_bat = self._at_bat
        play = at_bat.umpire.decide(at_bat.pitch, self._bat.swing, self._hit.hit, flight, at_bat.tally)
        at_bat.phase_end = max(self._hit.start + max(flight.called_s, play.award.watch_s), at_bat.time)
        self._settle(play)

    def _stop_steering(self) -> None:
        """Makes the play final as it stands, which is with the keys as they were last read."""
        if self._at_bat.steers_read is not None:
            self._at_bat.steers_read = None
            self._settle(self._play)

    def _settle(self, play: Play) -> None:
        at_bat = self._at_bat
        at_bat.play = play if play is at_bat.play else replace(play, clock=at_bat.release_clock)
        if not play.is_test and at_bat.steers_read is None:
            self._emit(signals.PLAYED, at_bat.play)

    def _show(self, until: float) -> None:
        at_bat, play = self._at_bat, self._play
        self._enter(Phase.RESULT, until)
        if play.award.steps and not at_bat.skipped:
            at_bat.phase_end = max(at_bat.phase_end, at_bat.count_span[1] + at_bat.tuning.pacing.counted_s)
        at_bat.tally = play.tally
        if not play.is_test:
            keep_play(at_bat.plays, play)
        self._emit(signals.DECIDED, play)
        if play.result in _CALLS:
            self._emit(_CALLS[play.result], play)
        if play.made_out:
            self._emit(signals.OUT, play)

    def _watched_until(self) -> float:
        """When the picture leaves a hit that has just been decided."""
        at_bat, play = self._at_bat, self._play
        pacing, met = at_bat.tuning.pacing, self._hit.start
        last = max(play.flight.acted_s, last_break_s(play.flight)) if play.flight else 0
        acted = met + last + pacing.landed_s if last else 0
        if play.flight and play.result is Result.HOME_RUN:
            down = max(ball.hang_s for ball in play.flight.balls if ball.home_run or ball is play.flight)
            return max(at_bat.time + pacing.home_run_s, met + down + pacing.landed_s, acted)
        return max(
            at_bat.time + pacing.in_play_s, met + pacing.fielded_s * (play.result is not Result.FOUL), acted
        )

    def _earned_replay(self) -> bool:
        at_bat, swing = self._at_bat, self._play.swing
        earned = swing is not None and swing.contact is not None and swing.contact.earns_replay
        return earned and at_bat.setup.replays and not (at_bat.skipped or self._cut_short)

    def _skip(self) -> None:
        at_bat = self._at_bat
        if at_bat.phase is Phase.FLIGHT:
            self._stop_steering()
            flight = self._play.flight
            lands = self._hit.start + flight.hang_s if flight and flight.home_run else at_bat.phase_end
            at_bat.skipped = max(lands, at_bat.phase_end) - at_bat.time
            self._show(until=at_bat.time + at_bat.tuning.pacing.miss_s)
        elif at_bat.phase in (Phase.RESULT, Phase.REPLAY):
            # The rules' stage moves on, as it does when nobody skips.
            at_bat.phase_end, self._cut_short = at_bat.time, True

    def _move_on(self) -> None:
        at_bat = self._at_bat
        if at_bat.phase is Phase.REPLAY:
            self._emit(signals.REPLAY_END, self._play)
        (self._ready if at_bat.waiting else self._wind_up)(at_bat.pitch.number + 1)

    def _ready(self, number: int) -> None:
        pacing = self._at_bat.tuning.pacing
        self._deal(number)
        self._set_time(-pacing.windup_s - pacing.ready_s)
        self._enter(Phase.READY, until=-pacing.windup_s)

    def _wind_up(self, number: int) -> None:
        at_bat = self._at_bat
        goal, tally = at_bat.setup.goal, at_bat.tally
        if goal.over(tally):
            self._enter(Phase.OVER, until=math.inf)
            self._emit(signals.ROUND_WON if goal.won(tally) else signals.ROUND_LOST, tally)
            self._emit(signals.ROUND_OVER, tally)
            return
        self._deal(number)
        self._set_time(-at_bat.tuning.pacing.windup_s)
        self._enter(Phase.WINDUP, until=0)
        self._emit(signals.DEALT, at_bat.pitch)
        self._emit(signals.WINDUP, at_bat.pitch)

    def _deal(self, number: int) -> None:
        at_bat, bat = self._at_bat, self._bat
        at_bat.pitch, at_bat.play, at_bat.skipped = at_bat.umpire.pitch(number), None, 0
        bat.pressed, bat.settles_at, bat.swing = None, math.inf, None
        bat.reach = at_bat.umpire.reach(at_bat.pitch)
        self._hit.hit, self._hit.flight, self._hit.taken_s = None, None, math.inf
        at_bat.interruption, self._cut_short = None, False

    def _set_time(self, time: float) -> None:
        """Moves the release, so that this same instant is `time` after it."""
        self._at_bat.released_at += self._at_bat.time - time
        self._at_bat.time = time

    def _enter(self, phase: Phase, until: float) -> None:
        at_bat = self._at_bat
        at_bat.phase, at_bat.phase_start, at_bat.phase_end = phase, at_bat.time, max(until, at_bat.time)
        self._emit(phase_entered, phase)

    @property
    def _play(self) -> Play:
        assert self._at_bat.play is not None
        return self._at_bat.play
