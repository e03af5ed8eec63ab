from dataclasses import dataclass
from textwrap import dedent
from typing import Annotated

import pytest

from engine import motion, visuals
from engine.animation import actions
from engine.component import Component
from engine.ecs.signals import Signal
from engine.gameplay.plugins import VISUALS
from engine.scene.guide import GuidePoint
from engine.scene.loader import SceneLoader
from engine.scene.problems import SceneError
from engine.scene.table import Table
from engine.scene.vocabulary import Vocabulary
from engine.values import Degrees, Id, Length, one_of
from engine.world import World


@dataclass(frozen=True)
class Stop:
    angle: Degrees
    distance: Length


class Route(Component):
    stops: Table[Stop] = ()


class Basket(Component):
    """Holds things."""

    fruit: Annotated[Id, one_of("fruit")] = "apple"
    """What it is for."""
    items: list[str] | None = None


class Fence(Component):
    """Runs along x from -10 to 10, with its inner side toward +z."""

    z: Length = -5
    span = (-10, 10)

    def point_at(self, at, offset):
        return GuidePoint((at, 0, self.z - offset), 0, 2)


@pytest.fixture
def vocabulary():
    vocabulary = Vocabulary()
    vocabulary.checks += VISUALS.checks
    for module in (visuals, motion, actions):
        vocabulary.add_module(module)
    vocabulary.components |= {kind.__name__: kind for kind in (Basket, Fence, Route)}
    vocabulary.signals["goal"] = Signal("goal", "Somebody scores.")
    vocabulary.names["fruit"] = ["apple", "star-fruit"]
    vocabulary.guides[Fence] = lambda fence: fence
    return vocabulary


@pytest.fixture
def loader(vocabulary, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return SceneLoader(vocabulary, [tmp_path, tmp_path / "library"])


@pytest.fixture
def load(loader, tmp_path):
    """Writes main.yaml and a YAML file for each keyword, and loads the first."""

    def load(main, **others):
        for name, text in {"main": main, **others}.items():
            content = text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode()
            (tmp_path / f"{name}.yaml").write_bytes(content)
        return loader.load("main.yaml")

    return load


@pytest.fixture
def spawn(load):
    with World() as world:
        yield lambda main, **others: load(main, **others).spawn(world).world


@pytest.fixture
def problems(load):
    """The messages of a scene that must not load."""

    def problems(main, **others):
        with pytest.raises(SceneError) as caught:
            load(main, **others)
        return [str(problem) for problem in caught.value.problems]

    return problems
