"""A run's file, which each save adds to: through cuts, kills, full disks and other programs."""

import errno
import json
import os
import shutil
import threading
from pathlib import Path
from random import Random

import pytest

from beanball.modes import start
from beanball.modes.run_save import SAVED_RUN
from beanball.modes.standing import SavedCounts, Stage
from beanball.replay.file import Deal, Forced, Mode
from beanball.storage.files import GrowingFile
from beanball.storage.folder import UserFolder
from beanball.storage.format import DamagedError
from beanball.storage.profile import Profile
from tests.games import bat
from tests.rounds import CONTENT

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAVED_RUN.decode((SAMPLES / "v3/runs/run-sample.json").read_bytes())
PITCH = SAMPLE.replay.rounds[0].pitches[0]


def changed(run, **of_the_round):
    *earlier, latest = run.replay.rounds
    rounds = (*earlier, latest.model_copy(update=of_the_round))
    return run.model_copy(update={"replay": run.replay.model_copy(update={"rounds": rounds})})


def after(count):
    """The sample run, after some copies of one pitch."""
    pitches = tuple(PITCH.model_copy(update={"number": each + 1}) for each in range(count))
    return changed(SAMPLE, pitches=pitches).model_copy(update={"next_pitch": count + 1})


class Game:
    """One copy of the game, with the run's file."""

    def __init__(self, home, *runs):
        self.folder = UserFolder(home)
        self.file = GrowingFile(self.folder, "runs/run.json", SAVED_RUN)
        self.path, self.spare = self.file.path, self.file.path.with_suffix(".json.bak")
        self.save(*runs)

    def save(self, *runs):
        for run in runs:
            self.folder.write(lambda run=run: self.file.save(run))
        self.folder.flush()

    def copies(self):
        return [SAVED_RUN.decode(each.read_bytes()) for each in (self.path, self.spare)]


def test_a_pitch_adds_to_the_run_and_its_spare_and_rewrites_neither(home):
    with Profile() as profile:
        bat(run := start.new_run(CONTENT, profile, seed=4), pitches=1)
        before = {file: (file.stat().st_ino, file.read_bytes()) for file in home.glob("runs/*.json*")}
        bat(run, pitches=1)
    assert len(before) == 2
    for file, (inode, data) in before.items():
        assert file.stat().st_ino == inode and file.read_bytes().startswith(data[:-4])
        assert SAVED_RUN.decode(file.read_bytes()).replay == run.replay()
        assert json.loads(file.read_bytes())["version"] == 3  # so an earlier release leaves it alone


def test_a_late_pitch_adds_as_much_as_an_early_one(tmp_path):
    added = []
    for count in (10, 90):
        game = Game(tmp_path / str(count), after(count))
        size = game.path.stat().st_size
        game.save(after(count + 1))
        added.append(game.path.stat().st_size - size)
    assert added[0] == added[1] < 1500


def test_any_series_of_changes_is_read_back_as_it_was_saved(home):
    random, game, run = Random(1), Game(home), after(0)
    deals = [Deal(action="buy", item="a.b"), Deal(action="move", item="é", to=2), Deal(action="reroll")]
    pitches = [PITCH, PITCH.model_copy(update={"forced": Forced(home_run_bat=True), "steps": ()})]
    standings = [None, SavedCounts(stage=Stage.SHOP), SavedCounts(stage=Stage.ROUND, payout=(("WON", 3),))]
    for _ in range(60):
        rounds = (*run.replay.rounds, after(1).replay.rounds[0])[: random.randint(1, 3)]
        replay = run.replay.model_copy(update={"rounds": rounds})
        packs = random.choice([{}, {"a.b": "0" * 16}, {"c": "1" * 16}])
        run = run.model_copy(update={"replay": replay, "standing": random.choice(standings), "packs": packs})
        run = changed(
            run,
            deals=tuple(random.sample(deals, random.randint(0, 3))),
            pitches=tuple(random.sample(pitches, random.randint(0, 1))),
        ).model_copy(update={"next_pitch": 9})
        game.save(run)
        assert game.copies() == [run, run]
    assert len(json.loads(game.path.read_bytes())["changes"]) == 59


def test_a_cut_at_any_byte_is_seen_as_damage(home):
    data = Game(home, after(0), after(1), after(2)).path.read_bytes().rstrip()
    for length in range(len(data)):
        with pytest.raises(DamagedError):
            SAVED_RUN.decode(data[:length])


@pytest.mark.parametrize("earlier", [[], [after(0)]], ids=["first change", "later change"])
def test_a_write_that_stops_at_any_byte_leaves_the_run_as_it_was_or_as_it_is(home, earlier):
    game = Game(home, *earlier, after(1))
    old = game.path.read_bytes()
    game.save(after(2))
    new, found = game.path.read_bytes(), []
    game.spare.write_bytes(old)
    for written in range(len(old) - 4, len(new) + 1):
        try:
            found.append(SAVED_RUN.decode(new[:written] + old[written:]))
        except DamagedError:
            found.append(None)
        if written % 97 == 0:  # mending is slow, and is the same for each
            game.path.write_bytes(new[:written] + old[written:])
            assert Game(home).file.load() == (found[-1] or after(1))
    states = [each.next_pitch - 1 for each in found if each]
    assert states == sorted(states) and [each for each in found if each] == list(map(after, states))
    assert set(states) == {1, 2}


@pytest.mark.parametrize("which", ["path", "spare"])
@pytest.mark.parametrize("harm", ["cut", "deleted"])
@pytest.mark.parametrize("playing", [True, False])
def test_harm_to_either_copy_costs_no_pitch_and_is_mended(home, which, harm, playing):
    game = Game(home, after(0), after(1), after(2))
    file = getattr(game, which)
    os.truncate(file, file.read_bytes().rindex(b",\n")) if harm == "cut" else file.unlink()
    if not playing:
        game = Game(home)
        assert game.file.load() == after(2)
    assert game.file.holds(after(2))
    game.save(after(3), after(4))
    assert game.copies() == [after(4)] * 2
    assert len(game.folder.take_notices()) == (which == "path")


def test_a_kill_at_any_step_of_two_saves_leaves_one_of_the_states_in_turn(home, tmp_path):
    instants = []

    def trace(frame, event, _):
        if Path(frame.f_code.co_filename).name not in ("atomic.py", "files.py"):
            return None
        if (files := {path.name: path.read_bytes() for path in home.glob("runs/*")}) not in instants:
            instants.append(files)
        return trace

    Game(home, after(0), after(1))
    threading.settrace(trace)
    try:
        Game(home, after(2), after(3))  # a resumed run is first written whole
    finally:
        threading.settrace(None)
    states = []
    for number, files in enumerate(instants):
        (tmp_path / str(number) / "runs").mkdir(parents=True)
        for name, data in files.items():
            (tmp_path / str(number) / "runs" / name).write_bytes(data)
        game = Game(tmp_path / str(number))
        states.append(game.file.load().next_pitch - 1)
        game.save(after(4), after(5))
        assert (game.copies(), game.folder.take_notices()) == ([after(5)] * 2, [])
    assert states == sorted(states) and set(states) == {1, 2, 3} and len(states) > 6


@pytest.mark.parametrize("room", [0, 1], ids=["for neither", "for the file alone"])
def test_a_disk_that_fills_leaves_both_copies_whole_and_the_run_is_still_this_games(home, monkeypatch, room):
    def sync(descriptor):
        if not next(allowed, False):
            raise OSError(errno.ENOSPC, "No space left on device")

    game, allowed = Game(home, after(0), after(1)), iter([True] * room)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        game.save(after(2), after(3))
    assert game.copies() == [after(1 + room), after(1)] and game.file.holds(after(1 + room))
    assert "No space left" in game.folder.take_notices()[0]
    game.save(after(4), after(5))
    assert game.copies() == [after(5)] * 2


def test_a_file_that_cannot_be_opened_for_writing_is_replaced(home, monkeypatch):
    def opened(path, mode="r", real=Path.open, **options):
        if mode == "r+b":
            raise OSError(errno.EBUSY, "Device or resource busy")
        return real(path, mode, **options)

    monkeypatch.setattr(Path, "open", opened)
    game = Game(home, after(0), after(1))
    assert (game.copies(), game.folder.take_notices()) == ([after(1)] * 2, [])


def test_a_game_sees_what_another_copy_has_saved_since(home):
    first = Game(home, after(0), after(1))
    Game(home, after(1))  # as when it mends a spare
    assert first.file.holds(after(1))
    first.save(after(2), after(3))
    Game(home, after(3), after(4))
    assert not first.file.holds(after(3))


@pytest.mark.parametrize(
    "changes",
    [3, [3], [{"replay.rounds.5": {}}], [{"replay.rounds.x.park": ""}], [{"next_pitch.a": 1}], [{"": 1}]],
)
def test_changes_that_fit_nowhere_are_damage(changes):
    with pytest.raises(DamagedError):
        SAVED_RUN.decode(json.dumps(json.loads(SAVED_RUN.encode(SAMPLE)) | {"changes": changes}).encode())


def test_the_sample_with_changes_is_read_whole():
    run = SAVED_RUN.decode((SAMPLES / "v3/runs/run-changes.json").read_bytes())
    assert (run.next_pitch, [each.number for each in run.replay.rounds[0].pitches]) == (3, [1, 2])


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_released_save_is_played_on_and_keeps_its_pitches(home, version):
    shutil.copytree(SAMPLES / version / "runs", home / "runs")
    was = SAVED_RUN.decode((home / "runs/run-sample.json").read_bytes()).replay
    file = (home / "runs/run-sample.json").rename(home / f"runs/{was.game.mode}-sample.json")
    with Profile() as profile:
        run = start.saved_run(CONTENT, profile, Mode(was.game.mode))
        run.leave_shop()
        bat(run, pitches=1)
    now = SAVED_RUN.decode(file.read_bytes()).replay
    before, since = ([pitch for each in game.rounds for pitch in each.pitches] for game in (was, now))
    assert (now, since[:-1]) == (run.replay(), before)
