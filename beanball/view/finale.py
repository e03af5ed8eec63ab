"""What a run's ceremony and a party's podium share: a stage in a park, with a trophy and confetti."""

from abc import ABC, abstractmethod

from beanball.content import Content
from beanball.view.ballpark import Ballpark
from beanball.view.cast import spawn_body, spawn_moving
from beanball.view.ceremony_script import CeremonyScript
from components.pose import Pose
from components.preferences import Preferences
from engine import Crowd, Signal, Vec3, View, burst
from engine.maths.vector import shifted
from rules.maths import between
from rules.specs import BatterSpec, ParkSpec, PitcherSpec
from systems.cast import Actor

LIFTED = Signal[None]("lifted", "The champion lifts the trophy.")


class Finale(ABC):
    """Stages an ending in a world of its own. Once it is `over`, it goes on behind the figures. Close it."""

    def __init__(
        self, content: Content, park: ParkSpec, preferences: Preferences, file: str, name: str
    ) -> None:
        self.time, self.over = 0.0, False
        self._content, self._preferences = content, preferences
        self._script = content.loader.load_data("ceremony/script.yaml", CeremonyScript)
        scene = content.loader.load(file)
        self._park = Ballpark(content, content.parks.scene_of(park), preferences, played=park)
        self.world, self.painter = self._park.world, self._park.level.painter
        self.painter.text_scale = preferences.text_scale
        self._stage = spawn_moving(scene, name, self.world.root)

    def update(self, dt: float) -> None:
        self.time += dt
        self._park.update(dt)

    @abstractmethod
    def skip(self) -> None:
        """Goes to how it ends, with the trophy in the air."""

    @abstractmethod
    def view(self, size: tuple[int, int]) -> View: ...

    def close(self) -> None:
        self._park.close()

    def _looking(self, eye: Vec3, target: Vec3, fov: float, size: tuple[int, int]) -> View:
        return View(self._on_stage(eye), self._on_stage(target), fov, 0.4, max(size[0], 1) / max(size[1], 1))

    def _on_stage(self, point: Vec3) -> Vec3:
        return shifted(self._stage.transform.position, point)

    def _actor(self, who: BatterSpec | PitcherSpec) -> Actor:
        body = spawn_body(self._content, who, self.world, f"Bean{len(self.world.root.children)}")
        if bat := body.children.get("Bat"):
            bat.remove()
        return Actor(root=body, repertoire=self._script.moves)

    def _between_the_hands(self, actor: Actor, pose: Pose) -> Vec3:
        """The place on the stage for a trophy that is held."""
        hands = between(actor.to_world(pose.hand), actor.to_world(pose.other_hand), 0.5)
        return shifted(hands, self._stage.transform.position, -1)

    def _excite_the_crowd(self, excitement: float) -> None:
        for _, (crowd,) in self.world.query(Crowd):
            crowd.excitement = excitement

    def _lift(self) -> None:
        self._excite_the_crowd(1)
        self._stage.find("Shower").visible = True
        burst(self._stage.find("Cannons"), times=2, every=0.6)
        self.world.signals.emit(LIFTED, None)
