"""A park that follows its files."""

from collections.abc import Iterator
from pathlib import Path

from beanball.content import SCENES, Content, GlobalOptions
from beanball.view.ballpark import Ballpark
from beanball.workshop.check import check_models
from beanball.workshop.editor.watch import Watch
from engine.errors import UserError
from engine.scene.problems import SceneError


class LivePark:
    """Holds the last version that loaded. Raises UserError if the first does not."""

    def __init__(self, options: GlobalOptions, name: str | Path) -> None:
        self._options = options
        self.content = Content(options)
        self.file = self.content.parks.file(name).absolute()
        self.error: UserError | None = None
        """What is wrong with the files as they are now."""
        self.watch = Watch([self.file, *self._tuning_files()])
        self.park = self._build(self.content)

    def reload(self) -> None:
        """Reads everything again. If that fails, it sets `error` and changes nothing else."""
        try:
            content = Content(self._options)
            park = self._build(content)
        except UserError as error:
            self.error = error
            if isinstance(error, SceneError):
                self.watch.add(error.files)
        else:
            self.park.close()
            self.content, self.park, self.error = content, park, None

    def close(self) -> None:
        self.park.close()

    def _build(self, content: Content) -> Ballpark:
        scene = content.parks.scene(self.file)
        self.watch.add([*scene.files, *scene.sought, content.batters.file()])
        check_models(scene)
        content.batters.spec()
        return Ballpark(content, scene)

    def _tuning_files(self) -> Iterator[Path]:
        """A mod's count even before they exist."""
        for table in (SCENES / "tuning").glob("*.yaml"):
            yield from (folder / "tuning" / table.name for folder in self.content.loader.search)
