"""Gives the batter and the pitcher their bodies."""

from functools import lru_cache

from beanball.content import Content
from beanball.derby import Derby
from components.pose import Moves
from engine.node import Node
from engine.scene.loader import SceneLoader
from engine.scene.scene import Scene
from engine.schedule import System
from engine.world import World
from rules.specs import BatterSpec, PitcherSpec
from systems.cast import BatterSystem, PitcherSystem, PoserSystem

BATTERS_BOX = (-1.08, 0.0, 0.05)
MOUND = (0.0, 0.16, -18.2)
_PITCHER_SIZE = 1.35
"""Larger than life, or a windup could not be read from the plate."""


def add_cast(content: Content, derby: Derby) -> list[System]:
    setup, world = derby.at_bat.setup, derby.world
    return [
        BatterSystem(spawn_body(content, setup.batter, world), _moves(content.loader, "batter")),
        PitcherSystem(spawn_body(content, setup.pitcher, world), _moves(content.loader, "pitcher")),
    ]


def add_poser(content: Content, who: BatterSpec | PitcherSpec, world: World) -> tuple[Node, System]:
    """A character for a menu, on its usual spot and facing +z."""
    body = spawn_body(content, who, world)
    if isinstance(who, BatterSpec):
        return body, PoserSystem(body, _moves(content.loader, "batter"))
    return body, PoserSystem(body, _moves(content.loader, "pitcher"), mirrored=who.hand == "left")


def spawn_body(content: Content, who: BatterSpec | PitcherSpec, world: World) -> Node:
    """A character whose file extends no body gets a plain bean."""
    role, catalogue = (
        ("batter", content.batters) if isinstance(who, BatterSpec) else ("pitcher", content.pitchers)
    )
    scene = catalogue.scene_of(who)
    if "Torso" not in scene.root.children:
        scene = content.loader.load(f"cast/{role}.yaml")
    body = spawn_moving(scene, role.title(), world.root)
    body.transform.position = BATTERS_BOX if role == "batter" else MOUND
    body.transform.scale = (1 if role == "batter" else _PITCHER_SIZE,) * 3
    return body


def spawn_moving(scene: Scene, name: str, parent: Node) -> Node:
    """Spawns a scene that code will move, so that it is not baked into the scenery first."""
    root = scene.spawn(parent.world, name, parent)
    for node in root.walk():
        node.scenery = False
    return root


@lru_cache(2)
def _moves(loader: SceneLoader, role: str) -> Moves:
    moves: Moves = loader.load_data(f"cast/{role}-moves.yaml", Moves)
    return moves
