"""Choosing each pitch. It depends on the seed and the pitch's number, and on nothing that the batter did."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.context import Context
from rules.decoys import Decoy, ring_of_decoys
from rules.effects import Effect, Modifier, overrides
from rules.hooks import Hooks
from rules.luck import Luck, Stream
from rules.maths import Vec2
from rules.pitch import Pitch, Throw
from rules.specs import BallRoll, PitcherSpec
from rules.throwing import thrown
from rules.tuning import Difficulty, PitchingTuning


def make_pitch(
    kind: str,
    tuning: PitchingTuning,
    *,
    seed: int = 0,
    number: int = 1,
    target: Vec2 | None = None,
    pitcher: PitcherSpec | None = None,
    pitcher_ball: Effect | None = None,
    park_ball: Effect | None = None,
) -> Pitch:
    """Makes a pitch of a given type. By default it is a right-hander's, at full speed, down the middle."""
    plain = plain_pitch(kind, tuning, seed, number, target, pitcher)
    return thrown(replace(plain, pitcher_ball=pitcher_ball, park_ball=park_ball), Context(seed))


def plain_pitch(
    kind: str,
    tuning: PitchingTuning,
    seed: int,
    number: int,
    target: Vec2 | None,
    pitcher: PitcherSpec | None,
) -> Pitch:
    """A pitch that no hook has touched yet."""
    row = tuning.types[kind]
    arm = 1 if pitcher and pitcher.hand == "left" else -1
    throw = Throw(
        hand=(arm * tuning.hand_side, tuning.hand_height, -tuning.distance),
        target=target or tuning.zone_middle,
        mph=row.mph * (pitcher.speed if pitcher else 1),
        drop=row.drop,
        side_break=arm * row.arm_break,
        flutter=row.flutter,
        flutter_phase=Luck(seed, Stream.PITCH, number, "flutter").between(0, math.tau) if row.flutter else 0,
    )
    return Pitch(number, kind, throw, tuning)


@dataclass(frozen=True)
class _CountedDecoys(Hooks):
    count: int
    spread: float
    context: Context = Hooks.context

    def with_context(self, context: Context) -> Self:
        return replace(self, context=context)

    def decoys(self, throw: Throw) -> Sequence[Decoy]:
        return ring_of_decoys(self.count, self.spread, self.context.seed, self.context.pitch)


def modifiers_of(pitcher: PitcherSpec, tuning: PitchingTuning) -> tuple[Modifier, ...]:
    """A pitcher's modifiers. One who has only a count of decoys gets a modifier that throws them."""
    if not pitcher.decoys or any(overrides(each.hooks, "decoys") for each in pitcher.modifiers):
        return pitcher.modifiers
    return (*pitcher.modifiers, Modifier("decoys", _CountedDecoys(pitcher.decoys, tuning.decoys.spread)))


@dataclass(frozen=True)
class Mound:
    """Deals one round's pitches."""

    pitcher: PitcherSpec
    park_balls: tuple[BallRoll, ...]
    effects: Mapping[str, Effect]
    difficulty: Difficulty
    tuning: PitchingTuning
    seed: int

    def pitch(self, number: int, forced_pitch: str | None = None, forced_ball: str | None = None) -> Pitch:
        """The pitch of that number, with the pitcher's own modifiers. A forced ball fills the park's slot."""
        chosen = self.choose(number, forced_pitch, forced_ball)
        return thrown(replace(chosen, modifiers=modifiers_of(self.pitcher, self.tuning)), Context(self.seed))

    def choose(
        self,
        number: int,
        forced_pitch: str | None = None,
        forced_ball: str | None = None,
        forced_target: Vec2 | None = None,
    ) -> Pitch:
        """Chooses a pitch's type, target and two ball slots, before any hook runs."""
        choice = Luck(self.seed, Stream.PITCH, number)
        chosen = self._choose_type(choice)
        kind = forced_pitch or chosen
        balls = Luck(self.seed, Stream.BALL, number)
        own = self._roll(self.pitcher.balls, kind, balls)
        parks = self._roll(self.park_balls, kind, balls)
        hint, error = Luck(self.seed, Stream.HINT, number), self.difficulty.hint_error
        target = forced_target or self._choose_target(choice)
        return replace(
            plain_pitch(kind, self.tuning, self.seed, number, target, self.pitcher),
            pitcher_ball=own,
            park_ball=self.effects[forced_ball] if forced_ball else parks,
            hint_error=(hint.gauss(error), hint.gauss(error)),
        )

    def _choose_type(self, luck: Luck) -> str:
        named = {kind for roll in (*self.pitcher.balls, *self.park_balls) for kind in roll.pitches}
        weights = [weight * (self.tuning.lean if kind in named else 1) for kind, weight in self.pitcher.mix]
        return self.pitcher.mix[luck.pick(weights)][0]

    def _choose_target(self, luck: Luck) -> Vec2:
        half, (low, high) = self.tuning.zone_half_width, self.tuning.zone_heights
        x, y = luck.between(-half, half), luck.between(low, high)
        if luck.share() < self.pitcher.strikes:
            return x, y
        miss = luck.between(self.tuning.miss_by, 0)
        outside = (-half - miss, y), (half + miss, y), (x, low - miss), (x, high + miss)
        return outside[luck.pick([1] * len(outside))]

    def _roll(self, rolls: Sequence[BallRoll], kind: str, luck: Luck) -> Effect | None:
        for roll in rolls:
            applies = not roll.pitches or kind in roll.pitches
            if applies and luck.share() < roll.chance * self.difficulty.ball_odds:
                if roll.alternate and luck.share() < self.tuning.alternate_chance:
                    return self.effects[roll.alternate]
                return roll.effect(self.effects)
        return None
