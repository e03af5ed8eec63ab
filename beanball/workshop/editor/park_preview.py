"""A park as the editor shows it."""

from dataclasses import replace

from beanball.view.ballpark import Ballpark
from components.park import Park
from components.scenery import DrawnPark
from components.solids import GroundRule, Target
from components.toys.bonus import Bonus
from components.toys.booster import Booster
from components.toys.portal import Portal
from components.toys.trampoline import Trampoline
from engine import Body, Camera, Entity, RigidBody, Scene, UserError, View
from engine.editor.document.differences import Branches
from engine.editor.document.live import LiveScene
from engine.editor.document.preview import Preview

_UNDRESSED = Bonus, Booster, GroundRule, Target, Trampoline
"""The derby's components that a `Ballpark` builds nothing for."""


class ParkPreview(Preview):
    """Shows a dressed park from its own cameras."""

    model_sizes = 3, 300, 8
    floor = 0
    is_connected = True

    def __init__(self, park: Ballpark) -> None:
        super().__init__(park.scene, park.level, park.root)
        self._park = park
        self.has_played = False
        """Whether the scene has reacted to a signal, which the next edit takes back."""

    @property
    def park(self) -> Ballpark:
        """The park. After an edit, its rules are worked out again only once they are asked for."""
        park = self._park
        if park.scene is not self.scene:
            park.spec, park.scene = park.content.parks.read(self.scene), self.scene
            park.root.add(DrawnPark(spec=park.spec))
        return park

    def check(self, scene: Scene) -> None:
        scene.component("Park", Park)

    def can_respawn(self, kind: type) -> bool:
        # A body brings a ground with it.
        is_engines = kind.__module__.startswith("engine.") and kind not in (Body, RigidBody)
        return (is_engines or kind in _UNDRESSED) and super().can_respawn(kind)

    def branches_to(self, scene: Scene) -> Branches | None:
        """Also checks that those branches can be played. If they cannot, a new preview will say why."""
        has_hooks = self._park.spec.modifiers and self._park.content.code.hook_systems
        if self.has_played or has_hooks or (branches := super().branches_to(scene)) is None:
            return None
        names = {"Park", "Wall", *(path[0] for path in branches)}
        tops = {
            name: each for name, each in scene.root.children.items() if name in names or _names_another(each)
        }
        try:
            self._park.content.parks.read(replace(scene, root=scene.root._replace(children=tops)))
        except UserError:
            return None
        return branches

    def viewpoints(self, size: tuple[int, int]) -> dict[str, View]:
        cameras = self.root.find("Cameras").children
        return {name: View.of(node, size) for name, node in cameras.items() if Camera in node}

    def overview(self, size: tuple[int, int]) -> View:
        views = self.viewpoints(size)
        return views.get("Aerial") or next(iter(views.values()))


def _names_another(top: Entity) -> bool:
    """Whether an edit of another top-level entity could leave this one unplayable."""
    has_remains = Target in top.components and top.components[Target].make().remains
    return bool(has_remains) or any(Portal in each.components for each in top.walk())


def park_of(live: LiveScene) -> Ballpark | None:
    """Gives the open park, or None for a prop or a character."""
    return live.preview.park if isinstance(live.preview, ParkPreview) else None
