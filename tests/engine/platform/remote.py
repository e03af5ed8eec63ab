"""The test's end of probe.py."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.desktop import wait_for

PROBE = [sys.executable, Path(__file__).with_name("probe.py")]


class Probe:
    def __init__(self, desktop, placement=None):
        self.process = desktop.launch(
            *PROBE, json.dumps(placement), stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self._reader = ThreadPoolExecutor(1)
        wait_for(
            lambda: self.ask("probe.drawn and glfw.get_window_attrib(handle, glfw.FOCUSED)"), "the focus"
        )

    def tell(self, code):
        print(code, file=self.process.stdin, flush=True)

    def hear(self):
        """Raises TimeoutError if the window has hung."""
        return self._reader.submit(self.process.stdout.readline).result(timeout=60)

    def ask(self, code):
        self.tell(code)
        return json.loads(self.hear())

    def events(self, kind):
        self.ask("0")
        return [event for event in self.ask("probe.events") if event["kind"] == kind]

    def buttons(self):
        return [(event["control"], event["down"]) for event in self.events("ButtonEvent")]

    def quit(self):
        """Gives the closed window's placement."""
        self.ask("game.quit()")
        placement = json.loads(self.hear())
        assert self.process.wait(60) == 0
        return placement
