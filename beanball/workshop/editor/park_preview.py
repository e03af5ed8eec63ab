"""A park as the editor shows it."""

from beanball.view.ballpark import Ballpark
from engine import Camera, View
from engine.editor.live import LiveScene
from engine.editor.preview import Preview


class ParkPreview(Preview):
    """Shows a dressed park from its own cameras."""

    model_sizes = 3, 300, 8
    floor = 0

    def __init__(self, park: Ballpark) -> None:
        super().__init__(park.scene, park.level, park.root)
        self.park = park

    def viewpoints(self, size: tuple[int, int]) -> list[View]:
        return [View.of(node, size) for node in self.root.find("Cameras").children.values() if Camera in node]

    def overview(self, size: tuple[int, int]) -> View:
        aerial = self.root.find("Cameras").children.get("Aerial")
        return View.of(aerial, size) if aerial and Camera in aerial else self.viewpoints(size)[0]


def park_of(live: LiveScene) -> Ballpark | None:
    """Gives the open park, or None for a prop or a character."""
    return live.preview.park if isinstance(live.preview, ParkPreview) else None
