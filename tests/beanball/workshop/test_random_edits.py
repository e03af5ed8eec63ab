"""Random runs of edits, by mouse and keys: every scene always loads, and Undo gives back the same bytes."""

from random import Random

import pytest

from beanball.view.ballpark import Ballpark
from beanball.workshop.editor import trial
from beanball.workshop.file_kinds import BASE_PARK
from engine import Animation, Button, SceneLoader, Surface, Transform

PARK = """\
extends: parks/base.yaml   # the plain one
remove: [Trees, Hills, Clouds, Marks, Poles, Field, Stands/Outfield, Stands/FirstBase, Scoreboard]
params: {paint: "#aa3311", height: 2}
overrides:
  Wall:
    Wall:
      points:
        - {angle: -45, distance: 330 ft}   # the line
        - {angle: -20, distance: 110, height: 5}
        - {angle: 0, distance: 120}
        - {angle: 20, distance: 110}
        - {angle: 45, distance: 100}
  Lamp/Bulb: {Mesh: {glow: 1}}
  Stands/ThirdBase: {repeat: {count: 1}}
entities:
  # Built in 1921.
  Barn:
    Transform: {position: [-20, $height, -80], rotation: [0, 30, 0]}
    Mesh: &wood {size: 6, color: $paint}   # red
    Collider:
    children: {Vane: {Mesh: *wood, Sway: {offset: [0, 1, 0]}}}

  Cow:   # Daisy
    Transform:
      position: [60 ft, 1, -80]
    Mesh: {shape: plane, points: [[0, 0], [9, 0], [0, 9]]}
  Lamp: {instance: lamp.yaml, Transform: {position: [30, 0, -60], scale: 2}}
  Flag: {place: {along: Wall, at: 10, offset: 4}, Mesh: {size: 3}, Area: {size: 5}}
  Bales:
    repeat: {layout: scatter, count: 3, box: [20, 0, 20], centre: [0, 0, -100]}
    Mesh: {size: 3}
connections:
  - {signal: home_run, target: Cow, action: hop}
  - {signal: contact, target: Lamp/Bulb, action: flash}"""
OTHERS = {
    "night.yaml": """\
extends: park.yaml
overrides: {Cow: {Mesh: {glow: 2}}, Bales/3: {visible: no}, Stands: {groups: fans}}
remove: [Barn/Vane]
entities: {Cow2: {Mesh: {}}}
connections: [{signal: home_run, target: Flag, action: hop}]
""",
    "storm.yaml": "extends: night.yaml\nremove: Lamp\nentities: {Lamp: {instance: lamp.yaml}}\n",
    "lamp.yaml": "entities: {Bulb: {Mesh: {size: 2}, Light: {range: 9}}}\n",
}
SAVED_AS = [
    PARK + "\n",
    "\ufeff" + PARK.replace("\n", "\r\n"),
    PARK.replace("\n  ", "\n    ").replace("\n      ", "\n        ") + "\n",
]
MENU = [
    "Cut",
    "Copy",
    "Paste",
    "Paste inside",
    "Duplicate",
    "Delete",
    "Group",
    "Save as prop",
    "Align x",
    "Space evenly",
]
BUTTONS = ["Repeat", "Place", "Animate", "React", "Brush"]


class Whims:
    """Makes one edit after another, of whatever is at hand."""

    def __init__(self, author, luck):
        self.author, self.luck = author, luck

    def any_row(self):
        rows = ["/".join(each.path) for each in self.author.panels.tree.rows]
        own = [each for each in rows if not each.startswith(("Park", "Sky", "Cameras", "Ground", "Wall"))]
        return self.luck.choice(own if own and self.luck.random() < 0.9 else rows)

    def select(self, most=3):
        author = self.author
        author.click(author.row(self.any_row()))
        for _ in range(self.luck.randrange(most)):
            with author.holding(self.luck.choice(["shift", "control", "control"])):
                author.click(author.row(self.any_row()))

    def box(self):
        with self.author.holding("control"):
            self.author.drag((0.22, 0.1), (self.luck.uniform(0.5, 0.68), self.luck.uniform(0.4, 0.9)))

    def pull(self):
        """Drags a handle, or only clicks it."""
        author, luck = self.author, self.luck
        spots = (author.handle(each.name) for each in author.editor.handles(author.editor.viewport))
        if spots := [(x, y) for x, y in spots if 0.22 < x < 0.68 and 0.1 < y < 0.9]:
            (x, y), reach = luck.choice(spots), luck.choice([0, 0.05, 0.05, 0.1])
            author.drag((x, y), (x + luck.uniform(-reach, reach), y + luck.uniform(-reach, reach)))

    def reshape(self):
        self.select(self.luck.choice([1, 3]))
        self.author.tap("key:f", f"key:{self.luck.choice('qwwer')}")
        self.pull()
        self.pull()

    def wall(self):
        author = self.author
        author.click(author.row("Wall"))
        author.tap("key:2", f"key:{self.luck.choice('qwwe')}")
        self.luck.choice([self.box, self.pull])()
        self.luck.choice([self.pull, lambda: author.chord("d"), lambda: author.tap("key:delete")])()

    def command(self, name):
        if self.luck.random() < 0.2:
            self.author.tap("key:2", "key:escape")
            self.box()
        else:
            self.select(1 if name == "Save as prop" else 3)
        if key := {"Cut": "x", "Paste": "v", "Duplicate": "d", "Group": "g"}.get(name):
            self.author.chord(key)
        else:
            self.author.menu(name)

    def drag_row(self):
        self.select()
        self.author.drag_row(
            self.author.selected or self.any_row(), self.any_row(), self.luck.choice([0.1, 0.5, 0.9])
        )

    def rename(self):
        self.select(1)
        self.author.tap("key:f2")
        self.author.chord("a")
        self.author.type(self.luck.choice(["Pig", "Cow2", "no", "Öl #1", "$paint", "007", "Group"]))
        self.author.tap("key:enter")

    def tool(self, name):
        author, panels = self.author, self.author.panels
        self.select(1)
        author.tap("key:f", f"key:{'njkmp'[BUTTONS.index(name)]}")
        for _ in range(2):
            if panels.popup and (choices := [*panels.buttons(panels.popup.node)][:6]):
                author.choose(self.luck.choice(choices)[Button].command)
        if name == "Brush" and panels.popup is None:
            author.tap("key:2")
            author.drag((0.45, 0.5), (0.55, 0.55))
            author.tap("key:escape")
        elif panels.popup is None:
            self.pull()

    def variant(self):
        author = self.author
        author.click((0.05, 0.1))
        author.choose("Variant")
        author.choose(self.luck.choice(["night", "sunset"]))
        author.tap(*["key:escape"] * (author.game.director.top is not author.screen))

    def step(self):
        self.author.chord("z")
        if self.luck.random() < 0.5:
            self.author.chord("y")

    def all(self):
        """Each kind of edit, in a random order."""
        acts = [self.reshape, self.drag_row] * 3 + [
            self.wall,
            self.wall,
            self.rename,
            self.variant,
            self.step,
        ]
        acts += [lambda name=name: self.command(name) for name in MENU]
        acts += [lambda name=name: self.tool(name) for name in BUTTONS]
        return self.luck.sample(acts, len(acts))


def shown(root, is_moving=False):
    """All that a world has, but for the poses of what moves."""
    is_moving = is_moving or any(each.moves for each in root.components)
    ignored = (Surface, Animation, *[Transform] * is_moving)
    parts = [each for each in root.components if each.authored and not isinstance(each, ignored)]
    return (
        root.groups,
        root.visible,
        parts,
        {name: shown(each, is_moving) for name, each in root.children.items()},
    )


def check(author):
    content = author.live.project.content
    loader = SceneLoader(content.vocabulary, content.loader.search)
    for file in author.folder.rglob("*.yaml"):
        loader.load(file, within=BASE_PARK)
    with Ballpark(content, loader.load(author.live.file, within=BASE_PARK)) as fresh:
        assert shown(author.live.preview.root) == shown(fresh.root)
        assert author.live.preview.park.spec == fresh.spec


@pytest.mark.parametrize("seed", range(3))
def test_every_scene_always_loads_and_undoing_it_all_gives_back_the_same_bytes(
    open_editor, monkeypatch, seed
):
    monkeypatch.setattr(trial.TrialTool, "update", lambda *_: None)
    author = open_editor({"park.yaml": SAVED_AS[seed % 3]} | OTHERS)
    first = last = author.files()
    check(author)
    author.window.clipboard = "Pig:   # pasted\n  Mesh: {size: 3}\n"
    for act in Whims(author, Random(seed)).all():
        act()
        author.tap(*["key:escape"] * (author.panels.popup is not None))
        if last != (last := author.files()):
            check(author)
    assert len({change.title.split()[0] for change in author.live.done}) >= 8
    for _ in range(len(author.live.done)):
        author.chord("z")
    assert author.files() == first, author.status
    check(author)
