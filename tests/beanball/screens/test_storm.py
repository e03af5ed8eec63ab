"""Random input on every screen."""

import random

import pytest

from beanball.menus.launch import start
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from engine.input.events import DropEvent, PadEvent, ScrollEvent
from tests.rounds import CONTENT

CONTROLS = [
    *(f"key:{name}" for name in ("enter", "enter", "space", "escape", "up", "down", "down", "left", "right")),
    *(f"key:{name}" for name in (*"wareqpi", "f1", "f11")),
    *("key:backspace", "mouse:left", "mouse:left", "mouse:right", "pad:a", "pad:b", "pad:start", "pad:y"),
    *("pad:right-trigger", "pad:dpad-down", "pad:right-bumper"),
]
PLAY = ("QUICK DERBY", "PLAY BALL!", "PLAY BALL!")
RUN = ("CLASSIC", "PLAY BALL!", "PLAY BALL!")
WIN, PAUSE, DEV = "win the round", "pause", "open the dev menu"
ROUTES = {
    "title": (),
    "new run": RUN[:1],
    "daily": ("DAILY",),
    "quick": PLAY[:1],
    "cage": ("BATTING CAGE", "START HITTING"),
    "lesson": ("BATTING CAGE", "LESSON"),
    "duel": ("PARTY", "GAME", "PLAY BALL!"),
    "records": ("RECORDS",),
    "name": ("SETTINGS", "NAME"),
    "controls": ("SETTINGS", "CONTROLS", "SWING"),
    "card": RUN[:2],
    "round": RUN,
    "pause": (*RUN, PAUSE),
    "dev menu": (*PLAY, DEV),
    "shop": (*RUN, WIN, "TO THE SHOP"),
    "results": (*PLAY, WIN),
    "replay": (*PLAY, WIN, "REPLAY", "PLAY BALL!"),
}


def anything(player, luck, files):
    def spot(low, high):
        return luck.uniform(low, high), luck.uniform(low, high)

    acts = {
        lambda: player.tap(luck.choice(CONTROLS)): 30,
        lambda: player.press(luck.choice(CONTROLS)): 3,
        lambda: player.release(luck.choice(CONTROLS)): 10,
        lambda: player.click(spot(0.1, 0.9)): 8,
        lambda: player.point(spot(-1, 2)): 3,
        lambda: player.tilt(luck.choice(("left", "right")), luck.choice(((0, 0), spot(-1, 1)))): 3,
        lambda: player.type(luck.choice("=é\U0001f600 \t")): 1,
        lambda: (player.focus(False), player.focus(True)): 1,
        lambda: player.send(PadEvent(player.now, luck.random() < 0.5)): 1,
        lambda: player.send(ScrollEvent(player.now, 0, luck.uniform(-3, 3))): 1,
        lambda: player.send(DropEvent(player.now, (luck.choice(files),))): 1,
        lambda: setattr(player.window, "size", luck.choice(((1280, 720), (200, 900), (1, 1)))): 1,
        lambda: player.window.wait(2): 1,
        lambda: player.wait(0.4): 8,
    }
    luck.choices(list(acts), list(acts.values()))[0]()


@pytest.mark.parametrize("screen", ROUTES)
def test_a_storm_of_input_raises_nothing_and_leaves_only_true_replays(open_game, home, screen, monkeypatch):
    monkeypatch.setattr("beanball.view.clip_job.ClipJob.run_apart", lambda _: None)
    player, luck = open_game(backdrop=screen in ("title", "quick", "shop")), random.Random(screen)
    for step in ROUTES[screen]:
        if step == WIN:
            player.finish_round()
        elif step == PAUSE:
            player.do("pause")
        elif step == DEV:
            player.tap("key:f1")
        else:
            player.choose(step)
    files = [home, home / "settings.json", home / "missing", CONTENT.parks.file("quarry")]
    for _ in range(120):
        anything(player, luck, files)
        if not player.app.running:
            start(player.app)
    assert "damaged (" not in open_game().notices
    for file in home.glob("replays/*"):
        verify(CONTENT, load_replay(file))
