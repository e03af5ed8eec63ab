"""Whether all that a replay names is installed, and what to say if it is not."""

from collections.abc import Collection, Iterable
from pathlib import Path

from beanball.content import Content
from beanball.modes.definitions import MODES
from beanball.modes.packs_in_play import for_replay, missing_packs, pack_hint
from beanball.modes.plan import run_of
from beanball.modes.run_file import run_files
from beanball.mods.pack import pack_id
from beanball.replay.file import Game, Replay
from beanball.shop.library import boss_rules, tour_items
from beanball.shop.stock import catalogue
from engine import UserError, to_id
from engine.files.paths import YAML

_RETIRED = ("item", "Tour item", "boss rule", "prize", "Tour park")


def find_park(content: Content, replay: Replay, folders: Iterable[Path]) -> Path | None:
    """An author's park that the replay was played in, if a file of that name lies in one of the folders."""
    park = replay.game.park
    if park is None or park in for_replay(content, replay).parks.ids:
        return None
    files = (file for folder in folders for file in sorted(folder.glob("*")) if file.suffix.lower() in YAML)
    return next((file for file in files if to_id(file.stem) == park), None)


def require_installed(
    content: Content, replay: Replay, park_file: Path | None = None, *, resuming: bool = False
) -> None:
    """Checks that all a replay names is installed. Call it first, so no id is taken for a path.

    While its mods are all loaded, an unknown item, rule or prize has been retired, and gets a stand-in.
    A run that is `resuming` throws no past pitch again, so it can do without their balls too.
    """
    game, loaded = replay.game, set(map(pack_id, content.mod_names))
    optional = (*_RETIRED, "ball", "pitch") if resuming else _RETIRED
    may_be_retired = optional if loaded.issuperset(map(pack_id, replay.mods)) else ()
    named = [("batter", game.batter), ("difficulty", game.difficulty)]
    named += [("run", game.run)] if game.run else []
    named += [("Tour item", item) for item in game.items] + [("boss rule", game.rule or "")] * bool(game.rule)
    known_run = MODES[game.mode].run_file and (not game.run or game.run in run_files(content))
    tour = bool(known_run and run_of(content, game).stops)
    named += [("park", game.park or ""), ("pitcher", game.pitcher or "")] * bool(game.park or game.pitcher)
    for each in replay.rounds:
        named += [("park", each.park), ("pitcher", each.pitcher), *(("item", item) for item in each.bought)]
        named += [("Tour item", item) for item in each.items]
        named += [
            ("boss rule", each.rule or ""),
            ("prize", each.prize or ""),
            ("Tour park", each.park),
        ] * tour
        for pitch in each.pitches:
            balls = (pitch.pitcher_ball, pitch.park_ball, *pitch.added_balls, pitch.forced.forced_ball)
            named += [("pitch", kind) for kind in (pitch.kind, pitch.forced.forced_pitch) if kind is not None]
            named += [("ball", ball) for ball in balls if ball is not None]
    for kind, name in dict.fromkeys(named):
        if name and kind in may_be_retired:
            continue
        if name in _installed(content, game, kind) or (park_file and (kind, name) == ("park", game.park)):
            continue
        if packs := missing_packs(content, replay):
            hint = pack_hint(packs)
        elif replay.mods:
            hint = f"It was played with the mod {', '.join(replay.mods[:5])}: add --mods DIR."
        else:
            hint = "Name its file with --park FILE." if kind == "park" else "Add its mod with --mods DIR."
        raise UserError(f"it needs the {kind} '{name}', which is not installed. {hint}")


def _installed(content: Content, game: Game, kind: str) -> Collection[str]:
    match kind:
        case "run":
            return run_files(content)
        case "item":
            return catalogue(content).items
        case "Tour item":
            return tour_items(content)
        case "boss rule":
            return boss_rules(content)
        case "prize":
            return run_of(content, game).prizes
        case "Tour park":
            return run_of(content, game).stops
    return content.vocabulary.names[kind]
