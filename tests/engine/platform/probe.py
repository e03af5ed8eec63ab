"""A real window that prints its events, and obeys lines of Python sent to it."""

import json
import sys
from dataclasses import asdict
from select import select

from engine.director import Screen
from engine.platform.game import Game
from engine.platform.window import Window


class Probe(Screen):
    def __init__(self):
        self.events = []

    def handle(self, event):
        self.events.append(asdict(event) | {"kind": type(event).__name__})

    def update(self, now, dt):
        if select([sys.stdin], [], [], 0)[0]:
            print(json.dumps(eval(sys.stdin.readline() or "game.quit()"), default=list), flush=True)

    def draw(self, renderer, target):
        target.clear(1, 0, 0)


with Window("Probe", (320, 200)) as window, Game(window) as game:
    probe = Probe()
    game.run(probe)
