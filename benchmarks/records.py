"""Importing friends' dailies and charting a long swing log, in CPU time."""

from tempfile import TemporaryDirectory

from benchmarks._release import CHECKOUT, run_in

_FRIENDS, _SWINGS = 30, 500_000
_MEASURES = {
    "first": f"The DAILY page imports a folder of {_FRIENDS} friends' whole runs",
    "again": "It imports that folder again, with one more in it",
    "chart": f"`chart`, of {_SWINGS:,} swings",
    "page": "The records page reads that log",
}
_CODE = f"""
import contextlib, json, sys, time
from beanball.app.shell import App
from beanball.cli.main import app as command
from beanball.content import Content
from beanball.derby import Bot, play_headless
from beanball.modes import start
from beanball.modes.autopilot import Autopilot
from beanball.modes.standing import Stage
from beanball.replay.file import save_replay
from beanball.screens.backdrop import Backdrop
from beanball.games.daily.screens import INBOX, DailyPage
from beanball.storage.profile import Profile
from beanball.swinglog.habits import recent_habits
from engine.platform.virtual import VirtualWindow

content, profile, times = Content(), Profile(), dict()
home = profile.folder.path
(home / INBOX).mkdir()

def timed(name, action):
    began = time.process_time()
    with contextlib.redirect_stdout(None):
        action()
    times[name] = time.process_time() - began

def add_friend(number, keeping=None):
    game = start.daily(content, keeping)
    while game.stage is not Stage.OVER:
        Autopilot(content, None).shop(game)
        with game.start(Bot(content.tuning, "good", number)) as derby:
            play_headless(derby)
    game.close()
    save_replay(game.replay(), home / INBOX / (str(number) + ".beanball"))

for number in range({_FRIENDS}):
    add_friend(number)
with App(VirtualWindow((960, 540)), content, profile) as app:
    page = DailyPage(app, Backdrop(app, content.parks.spec(), content.batters.spec()))
    timed("first", page._import_inbox)
    add_friend({_FRIENDS}, Profile(home / "friend"))
    timed("again", page._import_inbox)
    assert len(profile.leaderboard.read().entries) == {_FRIENDS} + 1

header, *rows = (home / "friend/swings.csv").read_bytes().splitlines(keepends=True)
(home / "swings.csv").write_bytes(header + b"".join(rows[n % len(rows)] for n in range({_SWINGS})))
timed("chart", lambda: command(["chart", "-o", str(home / "chart.png")], standalone_mode=False))
timed("page", lambda: recent_habits(home))
print(json.dumps(times))
"""


def measure() -> list[tuple[str, str]]:
    with TemporaryDirectory() as home:
        times = run_in(CHECKOUT, _CODE, BEANBALL_HOME=home)
    return [(what, f"{times[name]:.2f} s") for name, what in _MEASURES.items()]
