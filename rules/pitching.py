"""Choosing each pitch. It depends on the seed and the pitch's number, and on nothing that the batter did."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from rules.hooks import Effect
from rules.luck import Luck, Stream
from rules.maths import Vec2
from rules.pitch import Pitch, Throw
from rules.specs import BallRoll, PitcherSpec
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
    """One pitch of a given type. By default it is a right-hander's, at full speed, down the middle."""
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
    plain = Pitch(number, kind, throw, tuning, pitcher_ball, park_ball)
    kept = []
    for effect in plain.effects:
        throw = effect.hooks.release(throw, Luck(seed, Stream.BALL, number, effect.id))
        kept.append((effect.hooks, throw.drawn))
        throw = replace(throw, drawn=())
    stack = tuple((hooks, replace(throw, drawn=drawn)) for hooks, drawn in kept)
    return replace(plain, throw=throw, stack=stack) if stack else plain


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
        """A forced ball fills the park's slot."""
        choice = Luck(self.seed, Stream.PITCH, number)
        chosen = self._choose_type(choice)
        kind = forced_pitch or chosen
        balls = Luck(self.seed, Stream.BALL, number)
        own = self._roll(self.pitcher.balls, kind, balls)
        parks = self._roll(self.park_balls, kind, balls)
        pitch = make_pitch(
            kind,
            self.tuning,
            seed=self.seed,
            number=number,
            target=self._choose_target(choice),
            pitcher=self.pitcher,
            pitcher_ball=own,
            park_ball=self.effects[forced_ball] if forced_ball else parks,
        )
        hint, error = Luck(self.seed, Stream.HINT, number), self.difficulty.hint_error
        return replace(pitch, hint_error=(hint.gauss(error), hint.gauss(error)), decoys=self._decoys(number))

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
                return self.effects[roll.ball]
        return None

    def _decoys(self, number: int) -> tuple[Vec2, ...]:
        count, spread = self.pitcher.decoys, self.tuning.decoys.spread
        if not count:
            return ()
        first = Luck(self.seed, Stream.COSMETIC, number, "decoys").between(0, math.tau)
        turns = (first + math.tau * index / count for index in range(count))
        return tuple((spread * math.cos(turn), spread * math.sin(turn)) for turn in turns)
