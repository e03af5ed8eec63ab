"""Eases the park's light toward each `Mood`, and back."""

from dataclasses import astuple
from typing import Any

from components.at_bat import AtBat, Phase
from components.toys.mood import Mood
from engine import Environment, System, World, mix
from engine.maths.easing import smooth
from rules.maths import clamp

_LIGHT = "sky", "horizon", "sunlight", "shade", "rim", "sun_glare", "haze", "stars"


class MoodSystem(System):
    """Lays the moods over the park's own `Environment`. Equal ones count once, as a decoy's copy must."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._moods: dict[object, tuple[Mood, float]] = {}
        """Each with how far it has come in."""
        self._own: dict[str, Any] = {}
        self._shown: dict[str, Any] = {}

    def process(self, dt: float) -> None:
        present = {astuple(mood): mood for _, (mood,) in self.world.query(Mood)}
        if not (present or self._moods):
            return
        if self.world.single(AtBat).phase is Phase.OVER:
            present = {}
        moods = self._moods | {key: (mood, 0.0) for key, mood in present.items() if key not in self._moods}
        self._moods = {
            key: (mood, now)
            for key, (mood, share) in moods.items()
            if (now := clamp(share + (dt if key in present else -dt) / mood.seconds, 0, 1))
        }
        if found := self.world.query(Environment):
            self._light(min(found)[1][0])

    def _light(self, air: Environment) -> None:
        for name in _LIGHT:
            if (now := getattr(air, name)) != self._shown.get(name):  # the park has set it
                self._own[name] = now
            value = self._own[name]
            for mood, share in self._moods.values():
                if (wanted := getattr(mood, name)) is not None:
                    value = _blended(name, value, wanted, smooth(share))
            self._shown[name] = value
            if value != now:
                setattr(air, name, value)


def _blended(name: str, own: Any, wanted: Any, share: float) -> Any:
    if name == "stars" or share == 1:  # each count of stars is another sky, so they come all at once
        return wanted if share > 0.5 else own
    if name == "haze":  # it is seen to thicken by its ratio
        return own * (wanted / own) ** share
    return mix(own, wanted, share)
