"""A party's podium, as a world of its own."""

from beanball.games.party.game import Party
from beanball.view.finale import Finale
from components.preferences import Preferences
from engine import Mesh, Node, Sign, Vec3, View
from engine.maths.vector import shifted
from rules.maths import between, ease, ramp
from systems.cast import Actor

_EACH_S, _FALLS_S, _FALLS_FROM = 0.8, 0.4, 6
"""The players drop onto their steps one after another, from this many metres up."""
_SUSPENSE_S = 0.7
_FACING = (0, 1.9, 10), (0, 1.75, 0)
_BESIDE_THE_STANDINGS = (-1.5, 2, 10.6), (-1.5, 1.9, 0)
_FOV = 38


def dress(body: Node, color: Vec3) -> None:
    """Gives a bean a shirt in its player's colour, since two players may pick one batter."""
    for node in body.walk():
        if node.name == "Shirt" and Mesh in node:
            node[Mesh].color = color


class Podium(Finale):
    """Stands the players on their steps, the winner last and with the trophy."""

    def __init__(self, party: Party, preferences: Preferences) -> None:
        places, self._still = party.standings(), preferences.reduced_motion
        super().__init__(
            party.content, party.seats[0].setup.park, preferences, "ceremony/podium.yaml", "Podium"
        )
        self._crowns_at = _EACH_S * len(places) + _SUSPENSE_S
        self._beans: list[tuple[Actor, Node]] = []
        steps = list(self._stage.find("Steps").children.values())
        for step in steps[len(places) :]:
            step.visible = False
        for step, who in zip(steps, places, strict=False):
            bean = self._actor(who.setup.batter)
            dress(bean.root, who.color)
            step.find("Rim")[Mesh].color = step.find("Name")[Sign].color = who.color
            step.find("Name")[Sign].text = who.name.upper()
            self._beans.append((bean, step))
        self.update(0)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time >= self._crowns_at and not self.over:
            self.over = True
            self._lift()
        count = len(self._beans)
        for place, (bean, step) in enumerate(self._beans):
            lands = _EACH_S * (count - place) if place else self._crowns_at
            if count == 2:  # to show the one would name the other
                lands = self._crowns_at
            falling = 1 - ramp(self.time, lands - _FALLS_S, lands) ** 2
            bean.root.visible = falling == 0 if self._still else falling < 1
            step.find("Name").visible = step.find("Rim").visible = falling == 0
            bean.root.transform.position = shifted(step.global_position, (0, _FALLS_FROM * falling, 0))
            move = "celebrate" if place == 0 else "sulk" if place == count - 1 else "clap"
            bean.perform(move, pose := bean.looped(move, max(self.time - lands, 0)))
            if place == 0:
                trophy = self._stage.find("Trophy")
                trophy.visible, trophy.transform.position = (
                    bean.root.visible,
                    self._between_the_hands(bean, pose),
                )

    def skip(self) -> None:
        self.time = max(self.time, self._crowns_at)

    def view(self, size: tuple[int, int]) -> View:
        share = 1 if self._still else ease(self.time, self._crowns_at - 0.2, self._crowns_at + 0.5)
        eye, target = (between(*ends, share) for ends in zip(_FACING, _BESIDE_THE_STANDINGS, strict=True))
        return self._looking(eye, target, _FOV, size)
