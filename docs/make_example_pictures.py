"""Makes the pictures of the examples and of the tutorial's game: `python docs/make_example_pictures.py`."""

import re
import runpy
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from beanball.workshop.new_game import write_game
from engine import Body, LevelPuppet, Node, SceneGame, Vector
from engine.render.quality import QUALITIES

DOCS = Path(__file__).parent
SIZE = (960, 540)


def game_in(file: Path) -> SceneGame:
    sys.path.insert(0, str(file.parent))
    game: SceneGame = runpy.run_path(str(file))["GAME"]
    return game


def save(puppet: LevelPuppet, name: str) -> None:
    puppet.game.set_quality(QUALITIES["high"])
    puppet.image().save(DOCS / "pictures" / name, quality=88)


def minigolf() -> None:
    with game_in(DOCS.parent / "examples/minigolf/golf.py").test(draws=True, size=SIZE) as puppet:
        for hole in puppet.world.group("holes")[:-1]:
            for _, (ball, _body) in puppet.world.query(Node, Body):
                ball.position = hole.find("Cup").global_position + Vector(y=0.2)
            puppet.wait(4)
        puppet.press("putt")
        puppet.wait(0.8)
        save(puppet, "minigolf.jpg")


def coconuts() -> None:
    with game_in(DOCS.parent / "examples/coconuts/coconuts.py").test(draws=True, size=SIZE) as puppet:
        puppet.tap("throw")
        puppet.wait(1)
        puppet.press("right")
        puppet.wait(0.15)
        save(puppet, "coconuts.jpg")


def slug_garden(folder: Path) -> None:
    write_game(folder / "garden")
    for name, text in re.findall(
        r"(?s)```\w+\n# (\S+)\n(.*?)```", (DOCS / "game-tutorial.md").read_text("utf-8")
    ):
        (folder / name).write_text(text, "utf-8")
    with game_in(folder / "garden/game.py").test(draws=True, size=SIZE) as puppet:
        for place in ((-3, 0.4, -1), (3.5, 0.4, -4), (2.5, 0.4, 2)):
            puppet.level.spawn("slug.yaml", at=place)
        puppet.wait(0.2)
        puppet.tap("jump")
        puppet.wait(0.2)
        save(puppet, "slug-garden.jpg")


if __name__ == "__main__":
    minigolf()
    coconuts()
    with TemporaryDirectory() as scratch:
        slug_garden(Path(scratch))
