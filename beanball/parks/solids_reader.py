"""A park's solids, read from its nodes only when they have changed."""

from collections.abc import Callable, Mapping
from weakref import WeakKeyDictionary

from beanball.parks.bands import shape_band
from beanball.parks.placements import Placements
from beanball.parks.solid_checks import Mistake, mistakes
from beanball.parks.solids import FoundCollider, SolidMaterial, find_solids, solids_of
from components.scenery import WallBand
from engine import Area, Collider, Node, Scene
from rules.solids import Solids
from rules.wall import WallLine

_AS_WRITTEN: WeakKeyDictionary[Scene, tuple[Solids | None, Solids | None]] = WeakKeyDictionary()
"""Every round of a park starts from the same solids, and so shares their trees."""


def share_solids(scene: Scene, solids: Solids | None, areas: Solids | None) -> None:
    """Notes what a scene's colliders come to as it is written, so that no round need read them."""
    _AS_WRITTEN[scene] = solids, areas


class SolidsReader:
    """Reads a park's colliders for the rules. Make it as soon as the scene is spawned."""

    def __init__(self, root: Node, scene: Scene | None, materials: Mapping[str, SolidMaterial]) -> None:
        self._placements = Placements(root, scene.root if scene else None)
        self._written, self._scene, self._materials = scene, scene, materials
        self._stale = scene not in _AS_WRITTEN if scene else True
        self._solids = _AS_WRITTEN.get(scene, (None, None)) if scene else (None, None)
        self._wall: WallLine | None = None

    def read(
        self, wall: WallLine, refuse: Callable[[list[Mistake]], Exception]
    ) -> tuple[Solids | None, Solids | None]:
        """Reads and checks the park's solids and areas. `refuse` turns any errors into an exception."""
        wall_moved, self._wall = self._wall not in (None, wall), wall
        if self._placements.has_changed() or (wall_moved and self._bands()):
            self._stale, self._written = True, None
        if self._stale:
            found = self._find(wall)
            every = mistakes(self._placements.root, self._scene, found, wall)
            if errors := [each for each in every if not each.is_warning]:
                raise refuse(errors)
            solids, areas = (
                solids_of([each for each in found if each.is_area is kind]) for kind in (False, True)
            )
            self._solids, self._stale = (solids, areas), False
            if self._written:
                share_solids(self._written, solids, areas)
        return self._solids

    def warnings(self, wall: WallLine) -> list[Mistake]:
        found = self._find(wall)
        return [each for each in mistakes(self._placements.root, self._scene, found, wall) if each.is_warning]

    def _find(self, wall: WallLine) -> list[FoundCollider]:
        for node in self._bands():
            shape_band(node, wall)
        return find_solids(self._placements, self._materials)

    def _bands(self) -> list[Node]:
        places = self._placements.places
        return [node for node in places if WallBand in node and (Area in node or Collider in node)]
