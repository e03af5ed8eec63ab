"""Any one value changed in a save or a replay: it opens, or the player gets one clear line."""

import json
import re
from contextlib import closing
from copy import copy, deepcopy
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random

import pytest

from beanball.app.shell import App
from beanball.cli.report import report
from beanball.games.daily.friends import import_daily
from beanball.games.daily.screens import DailyPage
from beanball.menus.records import RecordsPage
from beanball.modes import start
from beanball.modes.autopilot import Autopilot
from beanball.modes.playback import Playback
from beanball.modes.run_save import SAVED_RUN
from beanball.modes.verify import verify
from beanball.replay.file import REPLAY, load_replay
from beanball.screens.backdrop import Backdrop
from beanball.screens.settings import SettingsPage
from beanball.storage.career import CAREER
from beanball.storage.leaderboard import LEADERBOARD
from beanball.storage.profile import Profile
from beanball.storage.settings import SETTINGS
from beanball.view.derby_view import DerbyView
from engine.errors import UserError
from engine.platform.virtual import VirtualWindow
from tests.games import LAST_MINUTE, bat
from tests.rounds import CONTENT, PEAPOD, SANDLOT

SAMPLES = Path(__file__).parents[1] / "storage/samples/v1"
EDITS = 20
OTHER_RULES = copy(CONTENT)
OTHER_RULES.tuning = replace(CONTENT.tuning, flight=replace(CONTENT.tuning.flight, gravity=12))
GONE = object()
ANY = [GONE, None, True, [], {}, "x", 0]
NONSENSE = {
    bool: [True, False],
    int: [0, -1, 1, 2, 999, 10**9, -(10**12), 10**12, 10**400],
    float: [0.0, -1.0, 1e-320, 3600.0, 1e9, -1e9, 1e308, float("nan")],
    str: [
        *("", "../x.yaml", "~x/y", "\ud800", "\n", "x" * 255, "{0}", "0001-01-01", "9999-12-31"),
        *("0001-01-01T00:00:00+23:00", "quick", "cage", "run", "daily", "hard", "moon-base", "the-phantom"),
        *("curveball", "ghost", "fat-bat", "home_run", "out", "foul", "ball", "nothing", "key:nothing"),
    ],
}


def places_in(value, place=()):
    """Of a list, only the two ends."""
    ends = {0, len(value) - 1} if value and isinstance(value, list) else ()
    for key in value if isinstance(value, dict) else ends:
        yield (*place, key)
        yield from places_in(value[key], (*place, key))


def edits_of(document, count):
    """Copies of a document with one value changed, in one place after another, each with its description."""
    random, places = Random(1), list(places_in(document))
    random.shuffle(places)
    for number in range(count):
        *way, key = places[number % len(places)]
        holder = reduce(getitem, way, edited := deepcopy(document))
        old = holder[key]
        alike = NONSENSE.get(type(old))
        if isinstance(old, list):
            alike = [old * 2, old * 50, old[:-1], old[::-1]] if old else [["x"], ["ghost"], [[0, 0, 0]]]
        new = random.choice(ANY if random.random() < 0.2 else alike or [*ANY, *NONSENSE[str]])
        if new is GONE:
            del holder[key]
        else:
            holder[key] = new
        yield f"{(*way, key)} = {new!r:.60}", json.dumps(edited)


def in_full(form, data):
    """A file of today's version with every field, also those that it leaves out for holding their default."""
    return {"format": form.name, "version": form.version} | form.decode(data).model_dump(mode="json")


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    """A user folder of today's version, with a finished daily, and a run in its second round."""
    with Profile(tmp_path_factory.mktemp("fresh")) as profile:
        profile.change_settings(bindings={"swing": ["key:j"]}, lesson_offered=True)
        bat(daily := start.daily(CONTENT, profile, LAST_MINUTE), pitches=2)
        daily.abandon()
        bat(run := start.new_run(CONTENT, profile, seed=1), "pro")
        Autopilot(CONTENT, None).shop(run)
        bat(run, pitches=1)
    return profile.folder.path


@pytest.fixture(params=["version 1", "fresh"])
def source(request):
    """Gives a file's name and contents."""

    def read(pattern, form):
        folder = SAMPLES if request.param == "version 1" else request.getfixturevalue("fresh")
        data = (file := next(folder.glob(pattern))).read_bytes()
        return file.relative_to(folder), json.loads(data) if folder == SAMPLES else in_full(form, data)

    return read


def survives(edit, action, *arguments):
    try:
        action(*arguments)
    except UserError as error:
        assert "\n" not in str(error), edit
    except Exception as error:
        error.add_note(edit)
        raise


def watch(file, content):
    playback = Playback(content, load_replay(file))
    report(playback, as_json=True)
    with playback.start() as derby:
        derby.step(1000)
        assert derby.over
    playback.longest_home_run()


def test_a_replay(source, tmp_path):
    _, document = source("replays/*", REPLAY)
    file = tmp_path / "edited.beanball"
    with Profile() as profile:
        for edit, text in edits_of(document, EDITS):
            file.write_text(text)
            survives(edit, watch, file, CONTENT)
            survives(edit, watch, file, OTHER_RULES)
            survives(edit, lambda: verify(CONTENT, load_replay(file)))
            survives(edit, import_daily, CONTENT, profile, file)


def resume(folder):
    with Profile(folder) as profile:
        if run := start.saved_run(CONTENT, profile):
            assert run.caption and run.purse is not None and run.offers is not None
            run.leave_shop()
            bat(run, pitches=1)
            run.abandon()
            report(run, as_json=True)
        notices = profile.take_notices()
        assert len(notices) <= 1 and "\n" not in "".join(notices), notices
        assert run or notices or profile.career.read().totals().games


def test_a_saved_run(source, tmp_path):
    name, document = source("runs/*.json", SAVED_RUN)
    for number, (edit, text) in enumerate(edits_of(document, EDITS)):
        (file := tmp_path / str(number) / name).parent.mkdir(parents=True)
        file.write_text(text)
        survives(edit, resume, tmp_path / str(number))


def look_around(folder, page):
    with Profile(folder) as profile, App(VirtualWindow((640, 360)), CONTENT, profile) as app:
        app.director.push(shown := page(app))
        shown.show()
        shown.painter.paint(app.size)
        start.daily(CONTENT, profile, LAST_MINUTE).abandon()
        notices = profile.take_notices()
        assert len(notices) <= 1 and "\n" not in "".join(notices), notices


def daily_page(app):
    page = DailyPage(app, Backdrop(app, SANDLOT, PEAPOD))
    page._day = LAST_MINUTE.date()
    return page


@pytest.mark.parametrize(
    ("name", "form", "page"),
    [
        ("settings.json", SETTINGS, SettingsPage),
        ("career.json", CAREER, RecordsPage),
        ("leaderboard.json", LEADERBOARD, daily_page),
    ],
)
def test_the_settings_and_the_records(source, tmp_path, name, form, page):
    for number, (edit, text) in enumerate(edits_of(source(name, form)[1], EDITS // 4)):
        (tmp_path / str(number)).mkdir()
        (tmp_path / str(number) / name).write_text(text)
        survives(edit, look_around, tmp_path / str(number), page)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (r'"next_pitch":\d+', f'"next_pitch":{10**20}'),
        (r'"mode":"run"', '"mode":"daily"'),
        (r'"result":\{"score":\d+', '"result":{"score":-1000000'),
        (r'"result":\{"score":\d+', f'"result":{{"score":{10**12}'),
        (r'"distance":', '"distance":-'),
    ],
)
def test_nonsense_that_once_stopped_a_run(tmp_path, old, new):
    text, count = re.subn(old, new, (SAMPLES / "runs/run-sample.json").read_text("utf-8"))
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs/run-sample.json").write_text(text, "utf-8")
    assert count
    resume(tmp_path)


def test_the_largest_figures_that_a_replay_may_hold_can_be_shown(tmp_path):
    replay = json.loads((SAMPLES / "replays/daily.beanball").read_bytes())
    first = replay["rounds"][0]["pitches"][0]
    first |= {"score": 10**11, "home_runs": 10**11, "payments": [["x" * 255, 10**9]] * 64, "mph": 1e9}
    first["hit"] = dict.fromkeys(first["hit"], 1e9)
    first["swing"] |= {"aim": [1e9, -1e9], "hold": [1e9, 1e9], "path": [[0.1, 1e9, 1e9]]}
    replay["rounds"][0] |= {"pitches": [first], "quota": 10**12, "outs": 10**12}
    (tmp_path / "game").write_text(json.dumps(replay))
    playback = Playback(CONTENT, load_replay(tmp_path / "game"))
    with playback.start() as derby, closing(view := DerbyView(CONTENT, derby)):
        for _ in range(40):
            derby.step(0.5)
        view.painter.paint()
        assert derby.tally.score == 10**11
