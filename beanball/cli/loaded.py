"""The mods and packs that a command sees."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from beanball.cli.global_flags import opens_a_window, remark
from beanball.content import GlobalOptions
from beanball.content.owners import with_owners
from beanball.content.sounds import sounds_by_name
from beanball.mods.folders import mod_folders
from beanball.mods.pack import Pack
from beanball.mods.unloaded import mod_warnings
from beanball.storage.home import pack_files, user_folder
from engine import to_id
from engine.files.paths import GAME_FOLDERS, YAML

_WITHOUT_PACKS = ("check", "pack", "ship", "edit", "new", "schema", "doctor", "chart")
"""What an author checks must not lean on a pack that only this machine has."""


def options_for(
    command: str | None, mods: Sequence[Path], overrides: Sequence[str], words: Sequence[str]
) -> GlobalOptions:
    """Builds a command's options, and prints what is amiss with the mods and the packs.

    Raises UserError for a mod that is not there.
    """
    options, named = GlobalOptions(tuple(mods), tuple(overrides)), mod_folders(mods)
    for warning in mod_warnings(named):
        remark(warning)
    if command not in _WITHOUT_PACKS and pack_files(user_folder()):
        ids: set[str] = {to_id(word) for word in words[1:]}
        if command and opens_a_window(command, words):
            ids |= set(sounds_by_name(()))  # a pack's version of one is heard in every game
        options = replace(options, packs=_packs(named, ids))
    GAME_FOLDERS[:] = [each for mod in named for each in (mod, mod / "scenes")]
    if command == "check":  # which takes each file with its own mod
        return options
    return with_owners(options, [Path(word) for word in words if word.lower().endswith(YAML)], remark)


def _packs(named: Sequence[Path], ids: set[str]) -> tuple[Pack, ...]:
    """Tries the new packs that give one of `ids`. A game tries any other as it comes to use it."""
    from beanball.menus.mods.shelves import open_shelf

    def needed(pack: Pack) -> bool:
        return any({each.id, f"{each.kind}s"} & ids for each in pack.things)  # the plural is for `lab items`

    packs = open_shelf(user_folder(), named).packs(needed)
    for pack in (each for each in packs if each.on and each.error):
        remark(f"warning: {pack.file} is not loaded: {pack.error.splitlines()[0]}")
    return tuple(pack for pack in packs if pack.loads)
