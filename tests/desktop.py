"""A private X display, with real key and mouse events, for tests and benchmarks that open a window."""

import os
import shutil
import subprocess
import time

TOOLS = ("Xvfb", "xdotool")


def missing_tools():
    return [tool for tool in TOOLS if shutil.which(tool) is None]


def wait_for(check, what, seconds=60):
    """Returns the first true answer of `check`."""
    limit = time.monotonic() + seconds
    while not (answer := check()):
        if time.monotonic() > limit:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return answer


class Desktop:
    """Closing it ends whatever it launched."""

    def __init__(self):
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = f":{int(self._server.stdout.readline())}"
        self._launched = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in (*reversed(self._launched), self._server):
            process.terminate()
            process.wait()

    @property
    def environment(self):
        elsewhere = ("WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "XMODIFIERS", "PYGLFW_LIBRARY_VARIANT")
        kept = {name: value for name, value in os.environ.items() if name not in elsewhere}
        return kept | {"DISPLAY": self.display}

    def run(self, *command):
        """Runs a command to its end, and returns what it printed."""
        words = [str(word) for word in command]
        return subprocess.check_output(words, env=self.environment, text=True, timeout=300).strip()

    def launch(self, *command, **options):
        """Starts a command, as `subprocess.Popen` does."""
        words = [str(word) for word in command]
        self._launched.append(subprocess.Popen(words, env=self.environment, text=True, **options))
        return self._launched[-1]

    def window(self, title="Beanball", seconds=60):
        """Waits for a window to have the focus, and returns its id."""

        def focused():
            ask = ["xdotool", "getwindowfocus", "-f", "getwindowname"]
            return (
                subprocess.run(ask, env=self.environment, capture_output=True, text=True).stdout.strip()
                == title
            )

        wait_for(focused, f"a window named {title}", seconds)
        return self.xdotool("getwindowfocus", "-f")

    def xdotool(self, *words):
        return self.run("xdotool", *words)

    def key(self, *names):
        """Taps keys by X's names for them: `space`, `Return`, `Escape`, `Up`, `w`."""
        self.xdotool("key", *names)

    def point(self, window, position):
        """Moves the mouse to shares of a window's width and height."""
        size = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        x, y = round(position[0] * int(size["WIDTH"])), round(position[1] * int(size["HEIGHT"]))
        self.xdotool("mousemove", "--window", window, x, y)

    def click(self):
        self.xdotool("click", 1)
