"""The `beanball` command as started from an icon, with no terminal to print to."""

import os
import sys
from pathlib import Path

from engine import UserError


def main() -> None:
    """Whatever stops the game is shown in a dialog."""
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # as on Windows
            setattr(sys, stream, open(os.devnull, "w", errors="replace"))  # noqa: PTH123, SIM115
    if all(Path(each).is_absolute() for each in sys.argv[1:]):  # as a desktop passes what is dropped
        sys.argv[1:] = [f"--drop={each}" for each in sys.argv[1:]]
    try:
        from beanball.cli.main import main as command  # here, since a damaged download fails at this

        command()
    except SystemExit as stop:
        if stop.code and (reason := _reason(stop.__context__)):
            _show(reason)
        raise
    except Exception as error:
        from beanball.app.crash import report_error

        print(reason := report_error(error), file=sys.stderr)
        _show(reason)
        sys.exit(1)


def _reason(cause: BaseException | None) -> str | None:
    """None for Ctrl-C, and for a command whose answer is its exit status."""
    if isinstance(cause, UserError | OSError):
        from beanball.mods.folders import shorten_pack_paths

        return shorten_pack_paths(str(cause))
    usage = getattr(cause, "format_message", None)  # Typer does not export its errors' class
    return str(usage()) if usage else None


def _show(reason: str) -> None:
    from engine.platform.dialog import show_error

    show_error("Beanball", reason)
