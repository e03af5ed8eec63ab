"""Every command and every page, with a usual user folder, scene and game, and with ten times them."""

import os
import resource
import shutil
import subprocess
import sys
import time
import zipfile
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast
from unittest.mock import patch

from beanball.app.shell import App
from beanball.cli.loaded import options_for
from beanball.content import SCENES, Content
from beanball.derby import Bot, play_headless
from beanball.games.tour.game import Tour
from beanball.games.tour.screens.collection import CollectionPage
from beanball.games.tour.screens.snacks import SnackCounterPage
from beanball.menus.launch import start as open_title
from beanball.menus.records import RecordsPage
from beanball.menus.title_pages import PAGES
from beanball.modes import start
from beanball.modes.autopilot import Autopilot
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.mods.shelf import Shelf
from beanball.screens.backdrop import Backdrop
from beanball.screens.flow import Flow
from beanball.screens.play import PlayScreen
from beanball.storage.profile import Profile
from benchmarks._release import CHECKOUT
from benchmarks._tools import apart
from engine.platform.garbage import Collector
from engine.platform.virtual import VirtualWindow

_USUAL = {"packs": 10, "replays": 50, "days": 100, "swings": 10_000, "props": 500, "pitches": 200}
_COMMANDS = (
    *("--version", "--help", "doctor", "schema", "new game {home}/game"),
    *(f"{each} --headless --pitches 3" for each in ("play", "play --park park-0", "party")),
    *("run --headless", "run --tour --headless", "drill duck --headless"),
    *("replay --verify {home}/replays/0.beanball", "chart -o {home}/chart.png"),
    *("sim --swings 1000", "lab pitch", "lab items"),
    *(
        "check {park}",
        "explain {park} Park",
        "shot {park} -o {home}/shot.png",
        "pack {home}/mod -o {home}/mod/a.zip",
    ),
)


def _fill(home: Path, times: int) -> None:
    """Each pack has a park, a batter, a pitcher and a drill. Their trials are left to `packs`."""
    count = {what: usual * times for what, usual in _USUAL.items()}
    content = Content()
    with Profile(home) as profile:
        profile.change_settings(lesson_offered=True)
        for game, rounds in (
            (start.daily(content, profile), 99),
            (start.new_run(content, profile, run="tour", seed=1), 2),
        ):
            while game.stage is not Stage.OVER and (rounds := rounds - 1) >= 0:
                Autopilot(content, "pro").shop(game)
                with game.start(Bot(content.tuning, "pro", 1)) as derby:
                    play_headless(derby)
            game.close()
        (first,) = (board := profile.leaderboard.read()).entries
        days = ({"day": first.day - timedelta(n), "game_id": f"{n}"} for n in range(count["days"]))
        entries = tuple(first.model_copy(update=each) for each in days)
        profile.leaderboard.change(lambda _: board.model_copy(update={"entries": entries}))
    replay = next((home / "replays").iterdir())
    for number in range(count["replays"]):
        shutil.copy(replay, replay.with_stem(str(number)))
    header, *rows = (home / "swings.csv").read_bytes().splitlines(keepends=True)
    (home / "swings.csv").write_bytes(header + b"".join(rows[n % len(rows)] for n in range(count["swings"])))
    for number in range(count["packs"]):
        with zipfile.ZipFile(home / f"{number}.zip", "w") as pack:
            pack.writestr(f"scenes/parks/park-{number}.yaml", "extends: parks/base.yaml")
            for kind, name in ("batter", "pinto"), ("pitcher", "chick-pea"), ("drill", "duck"):
                pack.write(SCENES / f"{kind}s/{name}.yaml", f"scenes/{kind}s/{kind}-{number}.yaml")
    Shelf(home, lambda _: None).packs(lambda _: True)
    props = (
        f"  Rock{n}: {{Transform: {{position: [{n % 70}, 0, {-150 - n // 70}]}}, Mesh: {{}}}}\n"
        for n in range(count["props"])
    )
    (home / "mod/scenes/parks").mkdir(parents=True)
    (home / "mod/scenes/parks/big.yaml").write_text(f"extends: parks/base.yaml\nentities:\n{''.join(props)}")


def _command(home: Path, line: str) -> float:
    words = line.format(home=home, park=home / "mod/scenes/parks/big.yaml").split()
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    done = subprocess.run([sys.executable, "-m", "beanball", *words], cwd=CHECKOUT, capture_output=True)
    assert not done.returncode or line == "doctor", done.stderr
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def _play(app: App, timed: Callable[..., None], pitches: int) -> None:
    """Opens the pages of a Tour with so many pitches behind it, and then those of a cage with as many."""
    content, director, pilot = app.content, app.director, Autopilot(app.content, "pro")
    pilot.play_round(played := start.new_run(content, None, run="tour", seed=1))
    first, session = played.kind.rounds[0], start.new_run(content, app.profile, run="tour", seed=1)
    tour, boss = cast(Tour, session.kind), first.model_copy(update={"pitches": (), "boss": True})
    tour.adopt([*[first.model_copy(update={"pitches": (first.pitches * 20)[:20]})] * (pitches // 20), boss])
    tour.earned(session.replay())  # as resuming a run does

    def bat(name: str, session: Session) -> Flow:
        bot = Bot(content.tuning, "pro", 1)
        with patch.object(session, "start", lambda _: Session.start(session, bot)):
            timed(f"{name}: the park and its card", partial(director.push, flow := Flow(app, session)))
        timed(f"{name}: the round", flow.back_to_play)
        derby = cast(PlayScreen, director.top).derby
        while not derby.over and derby.tally.pitches < pitches:
            derby.step(1)
        timed(f"{name}: pause", flow.pause)
        timed(f"{name}: the dev menu", flow.open_dev_menu)
        return flow

    flow = bat("A Tour", session)
    flow.back_to_play()
    timed("A Tour: a round's figures", lambda: flow.round_over(cast(PlayScreen, director.top)))
    timed("A Tour: unlocks, or the win", flow.go_on)
    timed("A Tour: the route", lambda: (tour.go_on(), flow.go_on()))  # type: ignore[func-returns-value]
    timed("A Tour: the shop", lambda: (tour.choose_route(0), flow.go_on()))  # type: ignore[func-returns-value]
    timed("A Tour: snacks", lambda: director.push(SnackCounterPage(flow, tour)))
    timed("A Tour: the next card", lambda: (session.leave_shop(), flow.go_on()))  # type: ignore[func-returns-value]
    timed("A Tour: the results", flow.give_up)
    flow.leave()
    flow = bat("A cage", start.cage(content, app.profile, seed=1))
    timed("A cage: the debugger", app.toggle_debugger)
    app.toggle_debugger()
    timed("A cage: the results", flow.give_up)
    timed("A cage: its replay", flow.watch_replay)


def _pages(pitches: int) -> dict[str, float]:
    """From the press to the end of the page's first frame, with nothing drawn."""
    times = {}

    def timed(name: str, action: Callable[[], object]) -> None:
        began = time.process_time()
        action()
        app.frame()
        times[name] = time.process_time() - began

    began = time.process_time()
    with Collector(), Profile() as profile:
        app = App(VirtualWindow((1280, 720)), Content(options_for(None, (), (), ())), profile)
        times["Reading the packs and the content"] = time.process_time() - began
        timed("The title", partial(open_title, app))
        timed("The park behind it", app.frame)
        backdrop = app.director.screens[0]
        assert isinstance(backdrop, Backdrop)
        pages = {name: page for name, page in PAGES.items() if name != "more"}
        for name, page in (pages | {"collection": lambda app, _: CollectionPage(app, "tour")}).items():
            timed(f"The page {name.upper()}", lambda: app.director.push(page(app, backdrop)))  # noqa: B023
            if isinstance(records := app.director.top, RecordsPage):
                timed("Its SWINGS tab", records._swings)
                timed("Its REPLAYS tab", records._replays)
            app.director.pop()
            timed("Back to the title", lambda: None)
        _play(app, timed, pitches)
    return times


def measure() -> list[tuple[str, str]]:
    """Each figure is CPU time."""
    sides = []
    for times in (1, 10):
        with TemporaryDirectory() as folder:
            os.environ["BEANBALL_HOME"] = folder
            _fill(home := Path(folder), times)
            for _ in range(2):  # the first fills the caches
                pages = apart(_pages, _USUAL["pitches"] * times)
            sides.append(
                pages
                | {f"`{line.split(' {')[0].removesuffix(' -o')}`": _command(home, line) for line in _COMMANDS}
            )
    return [(what, f"{sides[0][what]:.3f} s, and {sides[1][what]:.3f} s for ten times") for what in sides[0]]
