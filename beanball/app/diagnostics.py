"""Tries each thing that the game needs of a machine, in the way that the game would."""

import platform
import secrets
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from beanball.content import GlobalOptions
from engine import UserError


@dataclass(frozen=True)
class Finding:
    """The result of one check."""

    ok: bool
    needed: bool
    """Whether the game cannot be played without it."""
    detail: str
    """What was found, or what is wrong and what to do."""


def examine(options: GlobalOptions) -> dict[str, Finding]:
    return {
        "system": _try(_system, needed=True),
        "content": _try(lambda: _content(options), needed=True),
        "window": _try(_window, needed=True),
        "pictures": _try(_pictures),
        "sound": _try(_sound),
        "gamepads": _try(_gamepads),
        "folder": _try(_folder),
    }


def _try(check: Callable[[], str], needed: bool = False) -> Finding:
    try:
        return Finding(True, needed, check())
    except UserError as error:
        return Finding(False, needed, str(error))
    except ImportError as error:
        return Finding(False, needed, f"A library would not load ({error}). Install the game again.")
    except Exception as error:  # a broken machine is the very thing being looked for
        return Finding(False, needed, f"{type(error).__name__}: {error}")


def _system() -> str:
    return f"Beanball {version('beanball')}, Python {platform.python_version()}, {platform.platform()}"


def _content(options: GlobalOptions) -> str:
    from beanball.content import Content

    content = Content(options)
    counts = {
        "parks": len(list(content.parks)),
        "batters": len(list(content.batters)),
        "pitchers": len(list(content.pitchers)),
        "special balls": len(content.balls),
    }
    return ", ".join(f"{count} {name}" for name, count in counts.items())


def _window() -> str:
    from engine import Game, Window
    from engine.render.context import is_software

    with Window("Beanball", (64, 64), visible=False) as window:
        assert window.gl is not None
        renderer = window.gl.info["GL_RENDERER"]
        Game(window).close()  # which compiles every shader
        found = f"OpenGL {window.gl.info['GL_VERSION']} on {renderer}."
    slow = " It draws on the CPU, so quality starts at low; a graphics card's own driver is far faster."
    return found + (slow if is_software(renderer) else _faster_gpu(renderer))


def _faster_gpu(renderer: str) -> str:
    """How to choose between two GPUs. NVIDIA's is the faster of any pair, and macOS picks that one itself."""
    if "nvidia" in renderer.lower() or "geforce" in renderer.lower() or sys.platform == "darwin":
        return ""
    if sys.platform == "win32":
        # The choice goes by the program that runs: not the console's twin, nor a virtual environment's stub.
        frozen = getattr(sys, "frozen", False)
        program = Path(sys.executable).with_name("Beanball.exe") if frozen else vars(sys)["_base_executable"]
        how = f"add {program} in Settings > System > Display > Graphics, and set it to High performance"
    else:
        how = (
            "start the game with DRI_PRIME=1 or, for NVIDIA's driver, "
            "with __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia"
        )
    return f" If this machine also has a faster GPU, {how}."


def _pictures() -> str:
    from engine.render.context import headless_context

    headless_context().release()
    return "OpenGL works without a window too, for `shot` and GIFs."


def _sound() -> str:
    from engine.audio.device import describe

    if (device := describe()) is None:
        install = ", and install libpulse0 or libasound2" if sys.platform == "linux" else ""
        raise UserError(f"No device was found, so the game is silent. Plug in speakers{install}.")
    return device


def _gamepads() -> str:
    from engine.platform.gamepads import describe_all

    pads = describe_all()
    known = ", ".join(f"{pad.name} ({pad.family} labels)" for pad in pads if pad.family)
    if unknown := [pad.name for pad in pads if pad.family is None]:
        raise UserError(
            f"The layout of {', '.join(unknown)} is unknown. "
            "Put its SDL mapping in SDL_GAMECONTROLLERCONFIG, or switch it to XInput mode."
            + (f" Working: {known}." if known else "")
        )
    return known or "None found. One can be plugged in while the game runs."


def _folder() -> str:
    from beanball.storage.home import user_folder

    folder = user_folder()
    try:
        # Looking must leave nothing behind, so a folder that is yet to be made is judged by its parent.
        nearest = next((each for each in (folder, *folder.parents) if each.exists()), folder)
        # Not `tempfile`: where Windows denies writing, that tries two thousand million names.
        trial = nearest / f".beanball-{secrets.token_hex(4)}"
        trial.touch(exist_ok=False)
        trial.unlink()
    except OSError as error:
        raise UserError(
            f"Nothing can be saved in {folder}: {error.strerror}. Set BEANBALL_HOME to another folder."
        ) from error
    return str(folder)
