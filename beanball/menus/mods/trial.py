"""Trying all of a pack before the menus offer it, so that no menu or game meets a broken one."""

from collections.abc import Callable

from beanball.content import Content, GlobalOptions
from beanball.content.sounds import sounds_by_name
from beanball.derby import Bot, Derby, round_setup
from beanball.games.drill.file import load_drill
from beanball.modes.run_file import run_file
from beanball.mods.pack import Pack
from beanball.shop.library import boss_rules, tour_items, tour_snacks
from beanball.shop.stock import catalogue
from beanball.view.ballpark import Ballpark
from beanball.view.derby_view import DerbyView
from beanball.view.icons import pictures
from components.preferences import Preferences
from engine import Mesh, UserError
from engine.audio.recording import read_sound
from engine.meshes.mesh_parts import parts_of


def try_pack(pack: Pack) -> None:
    """Checks that a pack stands alone, in its own games and in the menus. Raises UserError."""
    offered = Content(GlobalOptions(packs=(pack,)))
    played = offered.using([pack.id])
    _read_lists(played, pack)
    rounds = [{kind: name} for kind in ("park", "batter", "pitcher") for name in pack.ids(kind)]
    for choice in rounds or ([{}] if pack.replaced else []):
        _draw_round(played, choice)
    try:
        _read_lists(offered, pack)
        for park in pack.ids("park"):
            Ballpark(offered, park).close()
    except UserError as error:
        remedy = "The menus cannot list it without its copies of the game's files, so name it with --mods."
        raise UserError(f"{remedy}\n{error}") from None


def _read_lists(content: Content, pack: Pack) -> None:
    readers: dict[str, Callable[[str], object]] = {
        "park": content.parks.spec,
        "batter": content.batters.spec,
        "pitcher": content.pitchers.spec,
        "run": lambda name: run_file(content, name),
        "drill": lambda name: load_drill(content, name),
        "sound": lambda name: _read_sound(content, name),
    }
    catalogue(content)  # and with it the additions
    for thing in pack.things:
        if thing.kind in readers:
            readers[thing.kind](thing.id)
    if pack.folder and (pack.folder / "scenes/tour").is_dir():
        tour_items(content)
        boss_rules(content)
        tour_snacks(content)
    pictures(content.loader)


def _read_sound(content: Content, name: str) -> None:
    if file := sounds_by_name(content.folders).get(name):
        read_sound(file)


def _draw_round(content: Content, choice: dict[str, str]) -> None:
    """All but the GL: the park, the cast and the HUD are spawned, and every model is read."""
    setup = round_setup(
        content, park=choice.get("park"), batter=choice.get("batter"), pitcher=choice.get("pitcher")
    )
    with Derby(content, setup, Bot(content.tuning, next(iter(content.tuning.bots.skills)), 0)) as derby:
        view = DerbyView(content, derby, Preferences(), "")
        try:
            for node in derby.world.root.walk():
                if (mesh := node.get(Mesh)) and mesh.file:
                    parts_of(mesh)
        finally:
            view.close()
