"""Someone at the editor, with a mouse, a keyboard and a text editor."""

from contextlib import contextmanager
from difflib import unified_diff

from engine.editor.screen import EditorScreen
from engine.input.events import ScrollEvent
from engine.platform.puppet import Puppet
from engine.ui.widgets import Button, Label


class Author(Puppet):
    def __init__(self, app, live, folder):
        super().__init__(app, fps=16)
        self.screen, self.live, self.folder = EditorScreen(app, live), live, folder
        self.editor, self.panels = self.screen.editor, self.screen.panels
        self._seen = self.files()
        app.director.push(self.screen)
        self.wait(0.2)

    def save(self, name, text):
        """As careful editors do: a new file takes the old one's name."""
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / "draft").write_bytes(text if isinstance(text, bytes) else text.encode())
        (self.folder / "draft").replace(self.folder / name)
        self._seen = self.files()
        self.wait(0.2)

    def files(self):
        found = (file for file in self.folder.rglob("*") if file.is_file() and file.suffix != ".pyc")
        return {file.name: file.read_bytes() for file in found}

    def changes(self):
        """The lines that have gone and come since the last call, with their line ends, by file."""
        before, self._seen = self._seen, self.files()
        lines = {
            name: [each[name].decode().splitlines(True) for each in (before, self._seen)] for name in before
        }
        found = {
            name: [line for line in list(unified_diff(*pair, n=0))[2:] if line[0] != "@"]
            for name, pair in lines.items()
        }
        return {name: "".join(lines) for name, lines in found.items() if lines}

    def tool(self, kind):
        return next(each for each in self.editor.tools if isinstance(each, kind))

    def find(self, path):
        return self.live.preview.root.find(path)

    def click_on(self, path):
        self.click(self.screen.view.project(self.find(path).global_position))

    def select(self, *paths):
        self.editor.select(*(tuple(filter(None, path.split("/"))) for path in paths))
        self.wait()

    def choose(self, name):
        """Clicks a button, a row or a cell, scrolling the inspector to it if need be."""
        panels = self.panels
        for notches in (0, 1000, *[-4] * 20):
            if notches:
                self.point((0.98, 0.18))
                self.send(ScrollEvent(self.now, 0, notches))
            for node, rect in panels.buttons(
                panels.popup.node if panels.popup else panels.world.root
            ).items():
                if node[Button].command == name:
                    return self.click(self._share(rect.centre))
        raise LookupError(name)

    def enter(self, cell, text):
        self.choose(cell)
        self.chord("a")
        self.type(text)
        self.tap(*["key:backspace"] * (not text), "key:enter")

    def chord(self, *keys):
        """With Ctrl."""
        held = ["key:left-control", *(f"key:{key}" for key in keys)]
        self.send(*(self._button(key, True) for key in held), *(self._button(key, False) for key in held))

    @contextmanager
    def holding(self, key):
        self.press(f"key:left-{key}")
        yield
        self.release(f"key:left-{key}")

    def menu(self, name):
        self.choose("Edit")
        self.choose(name)

    def row(self, path, height=0.5):
        """A point of a row of the tree, which is scrolled to it."""
        tree = self.panels.tree
        index = [each.path for each in tree.rows].index(tuple(path.split("/")))
        if not 0 <= index - tree.view.first < tree.view.rows:
            self.point((0.1, 0.15))
            self.send(ScrollEvent(self.now, 0, 1000), ScrollEvent(self.now, 0, -(index // 3)))
        [rect] = (
            each for node, each in self.panels.buttons(tree.node).items() if node[Button].command == path
        )
        return self._share((rect.centre[0], rect.y + rect.height * height))

    def drag_row(self, path, onto, height=0.5):
        self.point(self.row(path))
        self.press("mouse:left")
        self.point(self.row(onto, height))
        self.release("mouse:left")

    def handle(self, name):
        handle = next(each for each in self.editor.handles(self.editor.viewport) if each.name == name)
        if handle.tip == "patch":
            return self._share([sum(each) / 4 for each in zip(*handle.points, strict=True)])
        return self._share(handle.points[-1])

    def drag(self, start, end, let_go=True):
        """Between two points of the picture, or of the world. The first may be a handle's name."""
        start = self.handle(start) if isinstance(start, str) else start
        start, end = (each if len(each) == 2 else self.screen.view.project(each) for each in (start, end))
        self.point(start)
        self.press("mouse:left")
        self.point(end)
        if let_go:
            self.release("mouse:left")

    @property
    def selected(self):
        return "/".join(self.editor.selected)

    @property
    def selection(self):
        return ["/".join(path) for path in self.editor.selection]

    @property
    def status(self):
        return self.panels["Messages/Status"][Label].text

    @property
    def error(self):
        panel = self.panels["Messages/Error"]
        return panel.find("Text")[Label].text if panel.visible else ""

    def _share(self, point):
        return point[0] / self.panels.painter.size[0], point[1] / self.panels.painter.size[1]
