"""Each kind of desktop that players have, for tests that should hold on all of them."""

import os
import subprocess
import tempfile
from pathlib import Path

from tests.desktop import Desktop, wait_for

_KEY_DOWN, _KEY_UP, _SPACE, _SPACE_SCAN_CODE = 0x100, 0x101, 0x20, 0x39


class X11Desktop(Desktop):
    """With a window manager, without which nothing is minimised, maximised or framed."""

    tools = ("Xvfb", "xdotool", "openbox", "xprop")

    def __init__(self):
        super().__init__()
        self.launch("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: "window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"), "Openbox")

    def tap_space(self, probe):
        self.key("space")

    def unminimise(self, probe):
        probe.ask("glfw.restore_window(handle)")

    def has_icon(self, probe):
        window = probe.ask("glfw.get_x11_window(handle)")
        return "CARDINAL" in self.run("xprop", "-id", window, "_NET_WM_ICON")


class WaylandDesktop(Desktop):
    """Weston, inside a private X display only so that keys can be sent to it. Its clients see no X11."""

    tools = ("Xvfb", "xdotool", "weston")

    def __init__(self):
        super().__init__()
        self._sockets = tempfile.TemporaryDirectory()
        settings = Path(self._sockets.name, "weston.ini")
        settings.write_text("[core]\nidle-time=0\n[shell]\nstartup-animation=none\npanel-position=none\n")
        options = "--backend=x11-backend.so", "--use-pixman", "--width=800", "--height=600", "--socket=weston"
        self._launched.append(
            subprocess.Popen(
                ["weston", *options, f"--config={settings}"],
                env=super().environment | {"XDG_RUNTIME_DIR": self._sockets.name},
                stderr=subprocess.DEVNULL,
            )
        )
        wait_for(Path(self._sockets.name, "weston").exists, "Weston")
        self.xdotool("mousemove", 700, 500)

    def __exit__(self, *_):
        super().__exit__()
        self._sockets.cleanup()

    @property
    def environment(self):
        kept = {name: value for name, value in super().environment.items() if name != "DISPLAY"}
        return kept | {"XDG_RUNTIME_DIR": self._sockets.name, "WAYLAND_DISPLAY": "weston"}

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *map(str, words)], env=super().environment, text=True)

    def tap_space(self, probe):
        self.key("space")

    def unminimise(self, probe):
        self.key("super+Tab")  # on Wayland only the user can


class WindowsDesktop:
    """The user's own, so keys are posted to the one window and not typed."""

    tools = ()
    environment = property(lambda _: dict(os.environ))

    def __enter__(self):
        self._launched = []
        return self

    def __exit__(self, *_):
        for process in self._launched:
            process.terminate()
            process.wait()

    launch, run, unminimise = Desktop.launch, Desktop.run, X11Desktop.unminimise

    def tap_space(self, probe):
        self._message(probe, "Post", _KEY_DOWN, _SPACE, _SPACE_SCAN_CODE << 16)
        self._message(probe, "Post", _KEY_UP, _SPACE, 0xC000_0000 | _SPACE_SCAN_CODE << 16)

    def has_icon(self, probe):
        get_icon, big = 0x7F, 1
        return bool(self._message(probe, "Send", get_icon, big, 0))

    def _message(self, probe, how, *words):
        arguments = f"map(ctypes.c_void_p, (glfw.get_win32_window(handle), *{words}))"
        return probe.ask(f"ctypes.windll.user32.{how}MessageW(*{arguments})")


DESKTOPS = {"linux": [X11Desktop, WaylandDesktop], "win32": [WindowsDesktop]}
