"""What the derby adds to the catalogue."""

from collections.abc import Iterator

from engine import CatalogueItem, EditorTool
from engine.editor.catalogue_items import basics, entity_name


class PropsTool(EditorTool):
    """Offers shapes of a park's size, and the props of the game and of the other mods."""

    def catalogue(self) -> Iterator[CatalogueItem]:
        live = self.editor.live
        search, seen = live.project.loader.search, set()
        yield from basics(search[-1] / "workshop/basics.yaml")
        for folder in search:
            for file in sorted(folder.glob("props/**/[!._]*.y*ml"), key=lambda file: (len(file.parts), file)):
                name, is_own = file.relative_to(folder), folder != search[-1] and live.owns(file.resolve())
                if file.resolve() != live.file and not is_own and name not in seen:
                    seen.add(name)
                    shelf = name.parts[1] if name.parts[2:] else "ballpark"
                    yield CatalogueItem(shelf, entity_name(file), {"instance": name.as_posix()})
