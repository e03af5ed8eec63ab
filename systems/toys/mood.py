"""Eases the park's light, its ambience and the bat's colour toward each `Mood`, and back."""

from collections.abc import Callable
from copy import copy
from functools import partial
from operator import mul
from typing import Any

from components.at_bat import AtBat, Phase
from components.ball import LOOKS
from components.cast import BatterBody
from components.toys.mood import Mood, ambience_share, moods_in
from engine import Ambience, Component, Environment, Mesh, Node, System, World, mix
from engine.maths.easing import smooth
from rules.maths import clamp

_LIGHT = "sky", "horizon", "sunlight", "shade", "rim", "sun_glare", "haze", "stars"


class MoodSystem(System):
    """Lays the moods over the park's own values."""

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._moods: dict[object, tuple[Mood, float]] = {}
        """Each with how far it has come in."""
        self._laid: dict[tuple[Node, str], tuple[Any, Any]] = {}
        """For each field that the moods cover, the park's own value and the one shown."""

    def process(self, dt: float) -> None:
        present = moods_in(self.world)
        if not (present or self._moods):
            return
        if self.world.single(AtBat).phase is Phase.OVER:
            present = {}
        new = {key: (copy(mood), 0.0) for key, mood in present.items() if key not in self._moods}
        self._moods = {
            key: (mood, now)
            for key, (mood, share) in (self._moods | new).items()
            if (now := clamp(share + (dt if key in present else -dt) / mood.seconds, 0, 1))
        }
        self._light()
        self._tint_bat()
        self._hush(ambience_share(self.world) if present and self._moods else 1)

    def _light(self) -> None:
        for _, (node, air) in sorted(self.world.query(Node, Environment))[:1]:
            for name in _LIGHT:
                self._lay(node, air, name, partial(self._in_the_moods, name))
            # A cloud mostly glows, to look soft. With less glow it takes the light that there is.
            own, shown = map(sum, self._laid[node, "sunlight"])
            left = shown / own if shown < own else 1
            for part in (part for cloud in self.world.group("clouds") for part in cloud.walk()):
                if mesh := part.get(Mesh):
                    self._lay(part, mesh, "glow", partial(mul, left))

    def _tint_bat(self) -> None:
        for _, (batter, _body) in self.world.query(Node, BatterBody):
            for part in bat.walk() if (bat := batter.children.get("Bat")) else ():
                if part.name != "SweetSpot" and (mesh := part.get(Mesh)):
                    self._lay(part, mesh, "color", partial(self._in_the_moods, "bat"))

    def _hush(self, share: float) -> None:
        for _, (node, ambience) in self.world.query(Node, Ambience):
            if LOOKS not in node.path.split("/"):
                self._lay(node, ambience, "volume", partial(mul, share))

    def _lay(self, node: Node, component: Component, name: str, change: Callable[[Any], Any]) -> None:
        """Sets a field to what `change` makes of the park's own value for it."""
        now = getattr(component, name)
        own, shown = self._laid.get((node, name), (now, now))
        if now != shown:  # the park has set it
            own = now
        self._laid[node, name] = own, (value := change(own))
        if value != now:
            setattr(component, name, value)

    def _in_the_moods(self, name: str, value: Any) -> Any:
        for mood, share in self._moods.values():
            if (wanted := getattr(mood, name)) is not None:
                value = _blended(name, value, wanted, smooth(share))
        return value


def _blended(name: str, own: Any, wanted: Any, share: float) -> Any:
    if name == "stars" or share == 1:  # each count of stars is another sky, so they come all at once
        return wanted if share > 0.5 else own
    if name == "haze":  # it is seen to thicken by its ratio
        return own * (wanted / own) ** share
    return mix(own, wanted, share)
