"""Which installed packs a game uses. It is played with those alone, so no other changes or unranks it."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from beanball.content import Content
from beanball.derby import round_setup
from beanball.modes.definitions import MODES
from beanball.modes.run_file import run_file
from beanball.mods.inventory import Contribution
from beanball.mods.kept_packs import kept_version
from beanball.mods.pack import EVERY_GAME, SHOPS, TOURS, Pack, pack_id
from beanball.replay.file import Replay
from rules.setup import RoundSetup


def content_for(content: Content, things: Collection[Contribution], joined: bool = True) -> Content:
    """The content with the packs that give these things and, if `joined`, those that add to one."""
    open_to = {EVERY_GAME, *(things if joined else ())}
    return content.using(
        pack.id for pack in content.options.packs if pack.gives(things) or pack.joins & open_to
    )


def for_round(
    content: Content, *more: Contribution, joined: bool = True, **choices: Any
) -> tuple[Content, RoundSetup]:
    """One round, from the choices that `round_setup` takes, and what it is played with. Raises UserError."""
    setup = round_setup(content.library, **choices)
    cast = (
        Contribution("park", setup.park.id),
        Contribution("pitcher", setup.pitcher.id),
        Contribution("batter", setup.batter.id),
    )
    used = content_for(content, [*cast, *more], joined)
    return used, setup if used is content.library else round_setup(used, **choices)


def for_run(content: Content, run: str, batter: str, *more: Contribution) -> Content:
    """The content that a run uses: for a Tour, every park that it may offer. Raises UserError."""
    if not content.options.packs:
        return content
    things = [Contribution("run", run), Contribution("batter", batter), *more]
    own = content_for(content, things)
    file = run_file(own, run)
    stops = file.stops
    for park in map(own.parks.spec, {*stops, *(each.park for each in file.rounds)}):
        pitchers = park.pitcher, stops[park.id].boss or park.boss if stops else park.boss
        things += [Contribution("park", park.id), *(Contribution("pitcher", name) for name in pitchers)]
    return content_for(content, [*things, TOURS if stops else SHOPS])


def for_replay(content: Content, replay: Replay) -> Content:
    """The content with the packs that a replay was played with, whatever has been installed since."""
    return content.using(pack.id for pack in _packs_of(content, replay))


def _packs_of(content: Content, replay: Replay) -> list[Pack]:
    game = replay.game
    if not replay.mods or MODES[game.mode].dated:
        return []
    # The same pack may have another name on another machine.
    named = {"park": game.park, "pitcher": game.pitcher, "batter": game.batter, "run": game.run}
    things = [Contribution(kind, name) for kind, name in named.items() if name]
    ids = set(map(pack_id, replay.mods))
    return [pack for pack in content.options.packs if pack.id in ids or pack.gives(things)]


def for_saved_run(content: Content, replay: Replay, versions: Mapping[str, str], home: Path) -> Content:
    """The content with each of a saved run's packs in the version that it began with."""
    packs = _packs_of(content.library, replay)
    then = (kept_version(pack, versions[pack.id], home) for pack in packs if pack.id in versions)
    return content.using((pack.id for pack in packs), then)


def missing_packs(content: Content, replay: Replay) -> list[str]:
    """The zips that it was played with, and that are not loaded now."""
    loaded = set(map(pack_id, content.mod_names))
    return [name for name in replay.mods if name.endswith(".zip") and pack_id(name) not in loaded]


def pack_hint(missing: Sequence[str]) -> str:
    return f"It was played with the pack {', '.join(missing[:5])}: turn that on in MODS, or add --mods FILE."
