"""Everything that decides a round, apart from the batter's inputs, and the umpire who applies it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from rules.context import Context, RoundTerms
from rules.effects import Effect, Modifier, folded, overrides
from rules.flight import Flight, fly, judge
from rules.history import History, PastPlay
from rules.hooks import Hooks
from rules.luck import Luck, Stream
from rules.maths import Vec2, clamp
from rules.pitch import Pitch
from rules.pitching import Mound, modifiers_of
from rules.play import Goal, Play, Tally, decide
from rules.specs import BatterSpec, ParkSpec, PitcherSpec
from rules.swing import Hit, Swing, arrival, hit_from, on_time_press, reach_of, swing_at
from rules.throwing import thrown
from rules.tour import Serving, TourTerms
from rules.tuning import Tuning


@dataclass(frozen=True)
class RoundSetup:
    """Everything that decides a round, apart from the batter's inputs."""

    park: ParkSpec
    pitcher: PitcherSpec
    batter: BatterSpec
    difficulty: str
    seed: int
    goal: Goal
    forced_ball: str | None = None
    """Fills the park's slot on every pitch."""
    forced_pitch: str | None = None
    hooks: tuple[Hooks, ...] = ()
    """Their reach, contact, force and outcome hooks run after all the others."""
    first_pitch: int = 1
    tally: Tally = field(default_factory=Tally)
    """With `first_pitch`, where a resumed round takes up."""
    home_run_bat: bool = False
    """For developers: any swing is a home run."""
    replays: bool = True
    """Whether a hit that earns a slow-motion replay is shown one."""
    history: History = field(default_factory=History, repr=False)
    """The game so far, for hooks to read."""
    free_drops: int | None = None
    """How many more pitches may be interrupted in flight at no cost. None sets no limit."""
    forced_target: Vec2 | None = field(default=None, kw_only=True)
    """Where every pitch is aimed."""
    tour: TourTerms | None = field(default=None, kw_only=True)
    """A Tour's factor, stages and snacks."""

    def with_play(self, play: Play) -> RoundSetup:
        """Gives this setup with one more play in the history that hooks read. The tally stays as it is."""
        return replace(self, history=self.history.after(PastPlay.of(play)))

    def umpire(self, effects: Mapping[str, Effect], tuning: Tuning) -> Umpire:
        return Umpire(self, effects, tuning)


@dataclass(frozen=True)
class Umpire:
    """A round's rules as pure steps. `play` takes them all at once, and the systems take each in its time."""

    setup: RoundSetup
    effects: Mapping[str, Effect]
    tuning: Tuning

    def play(self, pitch: Pitch, before: Tally, pressed: float | None, aim: Vec2, hold: Vec2) -> Play:
        """Plays a pitch, given the press, and the aim and hold at the instant of `settles_at`."""
        swing = hit = flight = None
        if pressed is not None and (start := self.swing_start(pitch, pressed)) is not None:
            swing = self.swing(pitch, start, aim, hold)
            hit = self.hit(pitch, swing)
            flight = self.flight(pitch, hit, swing) if hit else None
        return self.decide(pitch, swing, hit, flight, before)

    def pitch(self, number: int) -> Pitch:
        """The pitch that the seed and the rolls give."""
        return self.throw(self.dealt(number))

    def dealt(self, number: int) -> Pitch:
        """That pitch before any hook has touched it."""
        setup, tuning, served = self.setup, self.tuning, self._served
        difficulty = tuning.difficulty[setup.difficulty]
        mound = Mound(self.pitcher, setup.park.balls, self.effects, difficulty, tuning.pitching, setup.seed)
        ball = next((each.ball for each in served if each.ball), setup.forced_ball)
        if called := next((each.pitch for each in served if each.pitch), None):
            chosen = mound.choose(number, called, ball, tuning.pitching.zone_middle)
            return replace(chosen, pitcher_ball=None, park_ball=chosen.park_ball if ball else None)
        chosen = mound.choose(number, setup.forced_pitch, ball, setup.forced_target)
        added = self._added_balls(number)
        return replace(chosen, added_balls=added) if added else chosen

    @cached_property
    def pitcher(self) -> PitcherSpec:
        """The pitcher, as he throws at this stage of a boss's fight."""
        setup = self.setup
        if not (setup.tour and setup.tour.stages):
            return setup.pitcher
        score = sum(past.award.score for past in setup.history.this_round)
        return setup.tour.stages[setup.tour.stage_at(score, setup.goal.score or 0)].applied(setup.pitcher)

    def throw(self, pitch: Pitch, on_the_ball: tuple[Modifier, ...] = ()) -> Pitch:
        """Prepares any pitch, with the balls that it names, as this round would throw it."""
        if (modifiers := on_the_ball + self._modifiers) or pitch.modifiers:
            pitch = replace(pitch, modifiers=modifiers)
        return thrown(pitch, self.context)

    def taken_at(self, pitch: Pitch) -> float:
        """The time at which a pitch is called if nobody swings."""
        return pitch.flight_s + self.tuning.pacing.late_swing_s

    def swing_start(self, pitch: Pitch, pressed: float) -> float | None:
        """The time at which a press starts a swing, or None if it starts none."""
        if not 0 <= pressed <= self.taken_at(pitch):
            return None
        return max(on_time_press(pitch, self.tuning.batting), 0) if self.setup.home_run_bat else pressed

    def settles_at(self, pitch: Pitch, start: float) -> float:
        """The time at which a swing meets or misses the ball."""
        return arrival(pitch, start, self.tuning.batting)[0]

    def swung_at(self, pitch: Pitch, start: float) -> Pitch:
        """The pitch without any reaction that came after this swing was settled, as a late press allows."""
        while (earlier := pitch.earlier) and earlier.next_instant >= self.settles_at(earlier, start):
            pitch = earlier
        return pitch

    def batter(self, pitch: Pitch) -> BatterSpec:
        """Gives the batter as a pitch's hooks leave them."""
        return folded("change_batter", self._hooks(pitch), self.setup.batter)

    def aim(self, pitch: Pitch, pointed_at: Vec2, t: float) -> Vec2:
        """Gives where the bat goes, on this pitch, when the player points somewhere at a time."""
        return folded("change_aim", self._hooks(pitch), pointed_at, t)

    def reach(self, pitch: Pitch) -> float:
        return reach_of(self.batter(pitch), self.tuning, self._hooks(pitch))

    def swing(self, pitch: Pitch, start: float, aim: Vec2, hold: Vec2) -> Swing:
        if self.setup.home_run_bat:
            aim = bat_at = pitch.target
        else:
            bat_at = self.aim(pitch, aim, self.settles_at(pitch, start))
        swing = swing_at(
            pitch, start, bat_at, hold, self.batter(pitch), self.reach(pitch), self.tuning.batting
        )
        return swing if bat_at == aim else replace(swing, aim=aim)  # a replay stores the player's own

    def hit(self, pitch: Pitch, swing: Swing) -> Hit | None:
        luck = Luck(self.setup.seed, Stream.HIT, pitch.number)
        hit = hit_from(swing, pitch, self.batter(pitch), luck, self.tuning.batting, self._hooks(pitch))
        for snack in self._served:
            if hit and snack.launch:
                hit = replace(hit, launch=clamp(hit.launch, *snack.launch))
        return self._sure_home_run(hit) if hit and self.setup.home_run_bat else hit

    def flight(
        self, pitch: Pitch, hit: Hit, swing: Swing | None = None, holds: Sequence[Vec2] = ()
    ) -> Flight:
        return fly(hit, self._park, self.tuning.flight, self._hooks(pitch), swing, holds)

    def release_clock(self, pitch: Pitch, released_at: float) -> float:
        """The park's clock at a pitch's release, rounded as a replay keeps it."""
        return round(released_at, 3)

    @cached_property
    def broken(self) -> frozenset[str]:
        """The paths of the targets that this round has broken so far."""
        return frozenset(path for past in self.setup.history.this_round for path in past.award.broke)

    def decide(
        self, pitch: Pitch, swing: Swing | None, hit: Hit | None, flight: Flight | None, before: Tally
    ) -> Play:
        setup, tuning, goal = self.setup, self.tuning.round, self.setup.goal.score
        play = decide(pitch, swing, hit, flight, before, tuning, self._hooks(pitch), goal is not None)
        if not (setup.tour and goal and play.award.score):
            return play
        award = setup.tour.settled(play.award, setup.park.name, setup.history.this_round, before.score, goal)
        return replace(play, award=award, tally=before.after(award, tuning))

    @cached_property
    def context(self) -> Context:
        """What hooks may read of the round, before a pitch's number and an id are filled in."""
        setup = self.setup
        terms = RoundTerms(setup.park, setup.batter, setup.goal, self.tuning)
        return Context(setup.seed, history=setup.history, terms=terms)

    def _added_balls(self, number: int) -> tuple[Effect, ...]:
        names = (
            name
            for each in self._modifiers
            if overrides(each.hooks, "added_balls")
            for name in each.hooks.with_context(replace(self.context, pitch=number, id=each.id)).added_balls()
        )
        called = (name for past in self.setup.history.this_round[-1:] for name in past.award.next_balls)
        return tuple(self.effects[name] for name in dict.fromkeys((*called, *names)) if name in self.effects)

    @cached_property
    def _served(self) -> list[Serving]:
        return self.setup.tour.served(self.setup.history.this_round) if self.setup.tour else []

    @cached_property
    def _park(self) -> ParkSpec:
        park = self.setup.park
        return park.after(self.broken)

    @cached_property
    def _modifiers(self) -> tuple[Modifier, ...]:
        park, pitcher, batter = self.setup.park, self.setup.pitcher, self.setup.batter
        return park.modifiers + modifiers_of(pitcher, self.tuning.pitching) + batter.modifiers

    def _hooks(self, pitch: Pitch) -> tuple[Hooks, ...]:
        """A pitch that was made outside the round keeps its flight, and meets the round's other hooks."""
        outside = self._modifiers and not pitch.modifiers
        rounds = self.throw(pitch).hooks[len(pitch.hooks) :] if outside else ()
        return pitch.hooks + rounds + self.setup.hooks

    def _sure_home_run(self, hit: Hit) -> Hit:
        """The gentlest of some ever harder hits that leaves this park."""
        tries = [
            replace(hit, mph=hit.mph * 1.2**harder, launch=launch, curve=0)
            for harder in range(10)
            for launch in (28, 40, 55)
        ]
        verdicts = judge(tries, self._park, self.tuning.flight)
        return next((each for each, verdict in zip(tries, verdicts, strict=True) if verdict.home_run), hit)
