"""What a round sounds like. It only listens: no result depends on it."""

from functools import partial
from itertools import cycle

from components import show_signals, signals
from components.at_bat import AtBat, Phase
from components.calls import Call, call_of
from components.hit_flight import is_teleport
from components.sound import heard_as, pan_toward, play_in_park
from components.toys.mood import ambience_share
from engine import Mixer, SoundOutput, System, World
from rules.count import Step
from rules.flight_events import FlightChange
from rules.maths import clamp, lerp
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.solids import Touch
from rules.swing import Swing, Zone

TAKES = (1.0, 0.96, 1.04)
"""Pitches that a repeated sound takes in turn, so that no two in a row are alike."""

_CROWD = {Phase.WINDUP: 0.6, Phase.PITCH: 0.6, Phase.FLIGHT: 1.5}
"""The crowd's volume, where it is not 1: it hushes for the pitch and rises with a hit."""
_CROWD_LEASE, _LISTENS_EVERY_S = 1.0, 0.1
_REACTIONS = ("ooh", "groan", "cheer", "big-cheer")
_DEEP = 0.7
"""The share of the way to the centre-field wall that makes the crowd hope."""
_HOPEFUL_CROWD = 2.5
_REACTION_DELAY = 0.25
_OOH_LEAD = 1.3
"""Seconds before a deep ball is decided, so that the gasp crests as it reaches the wall."""
_CALL_DELAY = 0.15
"""Leaves room for the mitt or the bounce before the call."""
_COIN_SEMITONES = (-5, -3, 0, 2, 4, 7)
"""A climb that stays in the organ's key."""
_COUNT_SEMITONES = (-5, -3, 0, 2, 4, 7, 9, 12, 14, 16, 19)
_LOST_COIN_SEMITONES = (-12, -15, -17, -20)
_COINS_DELAY, _COIN_GAP = 0.6, 0.1
_SOFTEST_TOUCH, _LOUDEST_TOUCH = 3.0, 30.0
"""In m/s."""
_SLOW_MOTION_PITCH = 0.55


class SoundSystem(System):
    """Plays the bat, the calls and the crowd on the world's `SoundOutput`. A `mixer` gives it one."""

    def __init__(self, world: World, mixer: Mixer | None = None) -> None:
        super().__init__(world)
        if mixer is not None:
            world.root.add(SoundOutput(mixer=mixer))
        self._play = partial(play_in_park, world)
        self._takes = cycle(TAKES)
        self._firework_pans = cycle((-0.5, 0.3, -0.1, 0.6, 0.0))
        self._deep = self._gasped = False
        self._replayed: Play | None = None

        connect = world.signals.connect
        connect(signals.WINDUP, self._wind_up)
        connect(signals.RELEASE, lambda _: self._play("release"))
        connect(signals.SWING, lambda _: self._play("swing", next(self._takes)))
        connect(signals.CAUGHT, lambda _: self._play("mitt", next(self._takes)))
        connect(show_signals.ball_taken, lambda _: self._play("mitt", next(self._takes)))
        # Not on CONTACT, which waits for the whole flight to be worked out.
        connect(signals.SWING_MET, lambda swing: self._crack(swing, next(self._takes)))
        connect(signals.CONTACT, self._contact)
        connect(signals.GREEN, lambda _: self._play("green"))
        connect(signals.WALL, lambda touch: self._touch("wall", touch))
        connect(signals.BOUNCE, lambda touch: self._touch("bounce", touch))
        connect(show_signals.ball_turned, self._turned)
        connect(signals.DECIDED, self._decided)
        connect(show_signals.step_counted, lambda counted: self._count(*counted))
        connect(show_signals.score_counted, lambda _: self._play("count-sum"))
        connect(signals.REPLAY_START, self._start_replay)
        connect(signals.ROUND_WON, self._won)
        connect(signals.ROUND_LOST, lambda _: self._organ("round-lost"))
        connect(show_signals.firework_launched, lambda _: self._firework("firework-launch"))
        connect(show_signals.firework_burst, lambda _: self._firework("firework-burst"))

    def process(self, dt: float) -> None:
        if output := self.world.optional(SoundOutput):
            at_bat = self.world.single(AtBat)
            self._follow(at_bat, output.mixer)

    def _follow(self, at_bat: AtBat, mixer: Mixer) -> None:
        crowd = _CROWD.get(at_bat.phase, 1.0)
        if self._deep and at_bat.phase is Phase.FLIGHT:
            crowd = _HOPEFUL_CROWD
            if not self._gasped and at_bat.steers_read is None and at_bat.phase_end - at_bat.time < _OOH_LEAD:
                self._gasped = True
                self._react("ooh", next(self._takes))
        # On a lease, the crowd fades by itself when the game is paused or the world is closed.
        if murmur := heard_as(self.world, "crowd"):
            mixer.loop(murmur, crowd * ambience_share(self.world), fade=0.8, lease=_CROWD_LEASE)
        play = self._replayed
        if play and play.swing and at_bat.phase is Phase.REPLAY and at_bat.picture_time >= play.swing.at:
            self._crack(play.swing, _SLOW_MOTION_PITCH)
            self._replayed = None
        if not (self._replayed and at_bat.phase is Phase.REPLAY):
            self.sleep(show_signals.phase_entered, seconds=_LISTENS_EVERY_S)

    def _wind_up(self, pitch: Pitch) -> None:
        # The last play's noise must not cover the cue or the release.
        self._stop("home-run", fade=0.15)
        for reaction in _REACTIONS:
            self._stop(reaction, fade=0.9)
        if pitch.primary:
            self._play("special-ball", pitch.primary.cue_pitch)

    def _contact(self, play: Play) -> None:
        if play.swing is None:
            self._crack(None, next(self._takes))
        centre, _ = self.world.single(AtBat).setup.park.wall.at(0)
        flight = play.flight
        # The crowd hopes for any hit that can be steered, since where it will end is not yet known.
        self._deep = flight is not None and any(
            ball.steers or ball.wall or ball.distance > _DEEP * centre for ball in flight.balls
        )
        self._gasped = False
        if self._deep:
            self._react("cheer", next(self._takes), volume=0.6, delay=_REACTION_DELAY)

    def _crack(self, swing: Swing | None, pitch: float) -> None:
        contact = swing.contact if swing else None
        zone, closeness = (contact.zone, contact.closeness) if contact else (Zone.NICE, 1)
        self._play(f"bat-{zone}", pitch, volume=lerp(0.8, 1, closeness))

    def _touch(self, name: str, touch: Touch) -> None:
        if touch.speed >= _SOFTEST_TOUCH:
            self._play(
                name, next(self._takes), clamp(touch.speed / _LOUDEST_TOUCH), pan_toward(touch.position)
            )

    def _turned(self, turn: FlightChange) -> None:
        name = "ball-split" if turn.kind == "split" else "ball-jump" if is_teleport(turn) else "ball-turn"
        self._play(name, next(self._takes), pan=pan_toward(turn.to))

    def _decided(self, play: Play) -> None:
        self._stop("ooh", fade=0.3)
        match call_of(play):
            case Call.HOME_RUN:
                self._react("big-cheer", next(self._takes))
                self._organ("home-run")
            case Call.OUT:
                self._play("out", delay=_CALL_DELAY)
                self._react("groan", next(self._takes))
            case Call.STRIKE | Call.FOUL:
                self._play("strike", delay=_CALL_DELAY)
            case Call.DISALLOWED:
                self._react("groan", next(self._takes))
            case Call.LET_OFF if play.hit:
                self._react("cheer")
        notes = _COIN_SEMITONES[: play.coins] if play.coins >= 0 else _LOST_COIN_SEMITONES[: -play.coins]
        for index, semitones in enumerate(notes):
            self._play("coin", 2 ** (semitones / 12), delay=_COINS_DELAY + index * _COIN_GAP)

    def _count(self, place: int, step: Step) -> None:
        semitones = _COUNT_SEMITONES[min(place, len(_COUNT_SEMITONES) - 1)]
        self._play(f"count-{step.kind}", 2 ** (semitones / 12))

    def _start_replay(self, play: Play) -> None:
        self._replayed = play

    def _won(self, _: Tally) -> None:
        self._organ("round-won")
        self._react("cheer")

    def _react(self, name: str, pitch: float = 1, volume: float = 1, delay: float = 0) -> None:
        self._play(name, pitch, volume * ambience_share(self.world), delay=delay)

    def _organ(self, tune: str) -> None:
        """The organist has only two hands."""
        self._stop("home-run", fade=0.1)
        self._play(tune)

    def _firework(self, name: str) -> None:
        self._play(name, next(self._takes), pan=next(self._firework_pans))

    def _stop(self, name: str, fade: float) -> None:
        if (output := self.world.optional(SoundOutput)) and (heard := heard_as(self.world, name)):
            output.mixer.stop(heard, fade)
