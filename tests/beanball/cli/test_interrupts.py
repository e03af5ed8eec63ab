"""What a command still writes when it is cut short."""

import json
import signal

import pytest
from PIL import Image

from beanball.modes.kind import GameKind
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from beanball.swinglog.reader import read_swings
from beanball.view.pictures import save_picture
from engine.errors import UserError
from tests.games import bat
from tests.rounds import CONTENT


@pytest.fixture
def interruptible():
    """A shell starts a background job with Ctrl-C ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_bot_that_is_stopped_in_mid_play_leaves_a_true_record_and_its_json(
    cli, tmp_path, monkeypatch, name
):
    def play(progress, record, *rest, real=GameKind.play):
        if record.number == 3:
            # Without a handler, SIGTERM would end the tests themselves.
            assert signal.getsignal(getattr(signal, name)) != signal.SIG_DFL
            signal.raise_signal(getattr(signal, name))
        real(progress, record, *rest)

    files = "--record", tmp_path / "game", "--log", tmp_path / "log.csv"
    with monkeypatch.context() as patch:
        patch.setattr(GameKind, "play", play)
        done = cli("play", "--autoplay", "good", "--headless", "--pitches", 50, "--json", *files)
    report = json.loads(done.stdout)
    assert (done.returncode, report["pitches"], report["finished"]) == (130, 3, False)
    verify(CONTENT, replay := load_replay(tmp_path / "game"))
    assert len(replay.rounds[0].pitches) == len(read_swings(tmp_path / "log.csv")) == 3


@pytest.mark.parametrize(
    ("stop", "reports"), [(KeyboardInterrupt(), True), (UserError("It crashed."), False)]
)
def test_a_window_that_is_stopped_leaves_its_record(cli, tmp_path, monkeypatch, stop, reports):
    def open_game(content, session, *_):
        bat(session, pitches=2)
        raise stop

    monkeypatch.setattr("beanball.menus.launch.open_game", open_game)
    done = cli("run", "--json", "--record", tmp_path / "game")
    assert len(load_replay(tmp_path / "game").rounds[0].pitches) == 2
    assert ('"pitches": 2' in done.stdout) == reports


def test_log_cannot_wipe_the_players_own(cli, home):
    home.mkdir()
    (home / "swings.csv").write_text("years of swings")
    assert cli("play", "--headless", "--pitches", 1, "--log", home / "swings.csv").returncode == 1
    assert (home / "swings.csv").read_text() == "years of swings"


def test_a_picture_that_cannot_be_written_leaves_the_old_one(tmp_path, full_disk):
    (file := tmp_path / "shot.png").write_bytes(b"old")
    full_disk()
    with pytest.raises(UserError, match="No space"):
        save_picture(Image.new("RGB", (1, 1)), file)
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], b"old")
