"""Spawns the beans, and the camera that shows them."""

from functools import lru_cache, partial
from typing import Any

from beanball.content import Content
from beanball.content.parts import Parts
from beanball.derby.entities import Playing
from components.cast import BatterBody, CatcherBody, Fan, Fielder, PitcherBody, Position, Routine
from components.impact import Shake
from components.pose import Moves
from components.shots import LiveCamera, ShotList
from engine import Camera, Mesh, Node, Scene, SceneLoader, System, View, World
from rules.maths import on_field
from rules.setup import RoundSetup
from rules.specs import BatterSpec, PitcherSpec
from systems.cast import Actor, PoserSystem
from systems.cast.ways import Liquids

BATTERS_BOX = (-1.08, 0.0, 0.05)
MOUND = (0.0, 0.16, -18.2)
_CATCHERS_BOX = (1.1, 0.0, 0.95)
"""To one side, or it would stand between the camera and the plate."""
_PITCHER_SIZE, _CATCHER_SIZE, _FAN_SIZE = 1.35, 0.72, 1.6
"""The pitcher is larger than life, or a windup could not be read from the plate."""
_UNIFORM = {"Torso/Shirt": "Torso/Clothes/Shirt", "Torso/Head/Cap": "Torso/Clothes/Collar"}
"""For parts of a fielder, the part of the pitcher whose colour it wears."""


def spawn_cast(content: Content, setup: RoundSetup, world: World) -> None:
    """Spawns everybody who is seen in a round, with the components that the cast's systems act on."""
    loader, playing = content.loader, world.root[Playing]
    batter, pitcher = _embody(loader, playing.batter, "batter"), _embody(loader, playing.pitcher, "pitcher")
    batter.add(Actor(root=batter, repertoire=_moves(loader, "batter")))
    batter.add(BatterBody(home=BATTERS_BOX))
    pitcher.add(
        Actor(root=pitcher, repertoire=_moves(loader, "pitcher"), mirrored=setup.pitcher.hand == "left")
    )
    pitcher.add(PitcherBody())

    team = world.spawn("Fielders")
    catcher = _spawn_extra(loader, "catcher", "Catcher", team, _CATCHER_SIZE)
    catcher.transform.position, catcher.transform.rotation = _CATCHERS_BOX, (0, 180, 0)
    catcher.add(CatcherBody())
    liquids = Liquids(setup.park.solids)
    for name, position in _data(loader, "fielders", dict[str, Position]).items():
        distance = min(position.share * setup.park.wall.at(position.angle)[0], position.at_most)
        x, z = on_field(position.angle, distance)
        x, _, z = liquids.dry_spot((x, 0, z), setup.park.wall)
        fielder = _spawn_extra(loader, "fielder", name, team, position.size)
        fielder.find("Torso/Skin")[Mesh].color = position.skin
        fielder.add(Fielder(home=(x, 0, z), speed=position.speed))
        fielder.add(Routine(places=((x, 0, z),) * 2))
    for member in team.children.values():
        _dress(member, pitcher)
    _spawn_fan(loader, world)[Fan].another = partial(_spawn_fan, loader, world)


def _spawn_fan(loader: SceneLoader, world: World) -> Node:
    count = len(world.query(Fan))
    fan = _spawn_extra(loader, "fan", f"Fan{count + 1}" if count else "Fan", world.root, _FAN_SIZE)
    fan.add(Fan(size=_FAN_SIZE))
    fan.add(Routine(places=((0, 0, 0),) * 2))
    fan.visible = False
    return fan


def spawn_live_camera(content: Content, behind_plate: Node) -> Node:
    """The camera that a round is seen through. Between hits it stands where `behind_plate` does."""
    lens, shots = View.of(behind_plate, (1, 1)), _data(content.loader, "cameras", ShotList)
    live = LiveCamera(shots=shots, eye=lens.eye, look_at=lens.target, fov=lens.fov)
    return behind_plate.world.spawn("Camera", Camera(look_at=(0, 0, -1)), Shake(), live)


def add_poser(content: Content, who: BatterSpec | PitcherSpec, world: World) -> tuple[Node, System]:
    """A character for a menu, on its usual spot and facing +z."""
    body = spawn_body(content, who, world)
    if isinstance(who, BatterSpec):
        return body, PoserSystem(body, _moves(content.loader, "batter"))
    return body, PoserSystem(body, _moves(content.loader, "pitcher"), mirrored=who.hand == "left")


def spawn_body(content: Content, who: BatterSpec | PitcherSpec, world: World, name: str = "") -> Node:
    """A character whose file extends no body gets a plain bean."""
    role, catalogue = (
        ("batter", content.batters) if isinstance(who, BatterSpec) else ("pitcher", content.pitchers)
    )
    scene = catalogue.scene_of(who)
    if "Torso" not in scene.root.children:
        scene = content.loader.load(f"cast/{role}.yaml")
    return _on_its_spot(scene.spawn(world, name or role.title()), role)


def _embody(loader: SceneLoader, player: Parts, role: str) -> Node:
    """Gives the entity that plays the rest of its scene."""
    assert player.scene is not None
    player.scene.complete(player.root)
    if "Torso" not in player.root.children:
        _scene(loader, role).complete(player.root)
    return _on_its_spot(player.root, role)


def _on_its_spot(body: Node, role: str) -> Node:
    for node in body.walk():
        node.scenery = False
    body.transform.position = BATTERS_BOX if role == "batter" else MOUND
    body.transform.scale = (1 if role == "batter" else _PITCHER_SIZE,) * 3
    return body


def spawn_moving(scene: Scene, name: str, parent: Node) -> Node:
    """Spawns a scene that code will move, so that it is not baked into the scenery first."""
    root = scene.spawn(parent.world, name, parent)
    for node in root.walk():
        node.scenery = False
    return root


def _spawn_extra(loader: SceneLoader, role: str, name: str, parent: Node, size: float) -> Node:
    body = spawn_moving(_scene(loader, role), name, parent)
    body.transform.scale = size, size, size
    body.add(Actor(root=body, repertoire=_moves(loader, "fielder")))
    return body


def _dress(fielder: Node, pitcher: Node) -> None:
    worn = {node.path.removeprefix(f"{pitcher.path}/"): node.get(Mesh) for node in pitcher.walk()}
    for part, like in _UNIFORM.items():
        if (mesh := worn.get(like)) is not None:
            for node in fielder.find(part).walk():
                node[Mesh].color = mesh.color


@lru_cache(5)
def _scene(loader: SceneLoader, role: str) -> Scene:
    return loader.load(f"cast/{role}.yaml")


def _moves(loader: SceneLoader, role: str) -> Moves:
    moves: Moves = _data(loader, f"{role}-moves", Moves)
    return moves


@lru_cache(5)
def _data(loader: SceneLoader, name: str, kind: Any) -> Any:
    return loader.load_data(f"cast/{name}.yaml", kind)
