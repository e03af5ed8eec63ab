"""Unpacked copies of packs, which the game reads as it reads any mod's folder. They are only a cache."""

import os
import secrets
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from beanball.mods.archive import members_of, write_files
from beanball.storage.home import UNPACKED
from engine.files.atomic import with_retries
from engine.files.paths import SEALED

_KEPT_S = 30 * 24 * 3600


def unpacked(source: Path, home: Path) -> Path:
    """The mod in a zip or a folder, as a sealed folder of the same name. Raises UserError."""
    with members_of(source) as members:
        facts = source.stat()
        known_by = source.name, facts.st_size, facts.st_mtime_ns, [each[:3] for each in members]
        copy = home.resolve() / UNPACKED / (sha256(ascii(known_by).encode()).hexdigest()[:12] + SEALED)
        if not (copy / source.name).is_dir():
            _forget_unused(copy.parent)
            draft = copy.with_name(secrets.token_hex(6))
            try:
                write_files(members, draft / source.name)
                with_retries(lambda: _settle(draft, copy))
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    with suppress(OSError):
        os.utime(copy)
    return copy / source.name


def forget(folder: Path) -> None:
    """Deletes what `unpacked` gave."""
    shutil.rmtree(folder.parent, ignore_errors=True)


def _settle(draft: Path, copy: Path) -> None:
    """The copy appears whole or not at all. Another game may have just made it."""
    try:
        draft.rename(copy)
    except OSError:
        if not copy.is_dir():
            raise


def _forget_unused(cache: Path) -> None:
    for copy in cache.glob("*"):
        with suppress(OSError):
            if time.time() - copy.stat().st_mtime > _KEPT_S:
                shutil.rmtree(copy)
