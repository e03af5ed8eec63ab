"""A party's podium, as a world of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from beanball.view.cast import spawn_body, spawn_moving
from beanball.view.ceremony_script import CeremonyScript
from components.preferences import Preferences
from engine import Crowd, Mesh, Node, Sign, Vec3, View, burst
from engine.maths.vector import shifted
from rules.maths import between, ease, ramp
from rules.specs import BatterSpec, ParkSpec
from systems.cast import Actor

_EACH_S, _FALLS_S, _FALLS_FROM = 0.8, 0.4, 6
"""The players drop onto their steps one after another, from this many metres up."""
_SUSPENSE_S = 0.7
_FACING = (0, 1.9, 10), (0, 1.75, 0)
_BESIDE_THE_STANDINGS = (-1.5, 2, 10.6), (-1.5, 1.9, 0)
_FOV = 38


class Finisher(NamedTuple):
    """Somebody on the podium."""

    name: str
    color: Vec3
    batter: BatterSpec


def dress(body: Node, color: Vec3) -> None:
    """Gives a bean a shirt in its player's colour, since two players may pick one batter."""
    for node in body.walk():
        if node.name == "Shirt" and Mesh in node:
            node[Mesh].color = color


class Podium:
    """Stands the players on their steps, the winner last and with the trophy. Close it."""

    def __init__(
        self, content: Content, park: ParkSpec, places: Sequence[Finisher], preferences: Preferences
    ) -> None:
        """`places` start with the winner."""
        self.time, self.crowned, self._still = 0.0, False, preferences.reduced_motion
        moves = content.loader.load_data("ceremony/script.yaml", CeremonyScript).moves
        scene = content.loader.load("ceremony/podium.yaml")
        self._park = Ballpark(content, content.parks.scene_of(park), preferences, played=park)
        self.world = self._park.world
        self._stage = spawn_moving(scene, "Podium", self.world.root)
        self._crowns_at = _EACH_S * len(places) + _SUSPENSE_S
        self._beans: list[tuple[Actor, Node]] = []
        steps = list(self._stage.find("Steps").children.values())
        for step in steps[len(places) :]:
            step.visible = False
        for step, who in zip(steps, places, strict=False):
            body = spawn_body(content, who.batter, self.world, f"{step.name}Bean")
            if bat := body.children.get("Bat"):
                bat.remove()
            dress(body, who.color)
            step.find("Rim")[Mesh].color = step.find("Name")[Sign].color = who.color
            step.find("Name")[Sign].text = who.name.upper()
            self._beans.append((Actor(root=body, repertoire=moves), step))
        self.update(0)

    def update(self, dt: float) -> None:
        self.time += dt
        self._park.update(dt)
        if self.time >= self._crowns_at and not self.crowned:
            self._crown()
        count, origin = len(self._beans), self._stage.transform.position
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
                hands = between(bean.to_world(pose.hand), bean.to_world(pose.other_hand), 0.5)
                trophy = self._stage.find("Trophy")
                trophy.visible, trophy.transform.position = bean.root.visible, shifted(hands, origin, -1)

    def skip(self) -> None:
        self.time = max(self.time, self._crowns_at)

    def view(self, size: tuple[int, int]) -> View:
        share = 1 if self._still else ease(self.time, self._crowns_at - 0.2, self._crowns_at + 0.5)
        eye, target = (
            shifted(self._stage.transform.position, between(start, end, share))
            for start, end in zip(_FACING, _BESIDE_THE_STANDINGS, strict=True)
        )
        return View(eye, target, _FOV, 0.4, max(size[0], 1) / max(size[1], 1))

    def close(self) -> None:
        self._park.close()

    def _crown(self) -> None:
        self.crowned = self._stage.find("Shower").visible = True
        burst(self._stage.find("Cannons"), times=2, every=0.6)
        for _, (crowd,) in self.world.query(Crowd):
            crowd.excitement = 1
