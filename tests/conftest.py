import errno
import gc
import os
import shutil
import subprocess
import sys
from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.desktops import DESKTOPS

pytest_plugins = ["tests.gl_fixtures", "tests.sound_fixtures", "tests.virtual_pads", "tests.windows_fixtures"]

gc.set_threshold(100_000)  # by default, collecting takes a third of some tests' time

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")

PLATFORM_PATHS = (
    "beanball/app/test_crash.py", "beanball/app/test_shell.py", "beanball/app/test_window_file.py",
    "beanball/cli/test_doctor.py", "beanball/cli/test_interrupts.py", "beanball/cli/test_paths.py",
    "beanball/modes/test_nothing_lost.py", "beanball/storage", "beanball/swinglog", "beanball/test_mods.py",
    "beanball/workshop/test_commands.py", "engine/audio/test_clip_maker.py", "engine/audio/test_device.py",
    "engine/audio/test_remote_mixer.py", "engine/platform", "released/test_promises.py", "beanball/packs",
)  # fmt: skip


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Marks `platform` every test in those folders and files, and any other that opens a real window."""
    paths = {config.rootpath / "tests" / path for path in PLATFORM_PATHS}
    for item in items:
        if paths.intersection([item.path, *item.path.parents]) or "any_desktop" in item.fixturenames:
            item.add_marker("platform")


def pytest_collection_finish():
    """The modules and the tests stay to the end, so no collection need walk them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BEANBALL_HOME", str(folder))
    return folder


@pytest.fixture
def cli(capsys, monkeypatch):
    """Runs `beanball ...` in this process, which is far quicker than starting another."""
    from beanball.cli.main import main
    from beanball.content import Content
    from tests.rounds import CONTENT

    def share_scenes(content, options=None, set_up=Content.__init__):
        """Without mods every command checks the same scenes. The loader still notices a changed file."""
        set_up(content, options)
        if not content.modified:
            content.loader.load = CONTENT.loader.load

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["beanball", *map(str, arguments)])
        code = 0
        try:
            with patch.object(Content, "__init__", share_scenes):
                main()
        except SystemExit as stop:
            code = stop.code or 0
        return subprocess.CompletedProcess(arguments, code, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def missing():
    """Skips a test whose machine lacks something, except in CI, where that is a failure."""
    return pytest.fail if os.environ.get("CI") == "true" else pytest.skip


@pytest.fixture
def desktop(missing):
    """A private X display to open real windows on: see tests/desktop.py."""
    from tests.desktop import Desktop, missing_tools

    if sys.platform != "linux":
        pytest.skip("it drives an X server")
    if tools := missing_tools():
        missing(f"a test in a real window needs {' and '.join(tools)}")
    with Desktop() as desktop:
        yield desktop


@pytest.fixture(params=DESKTOPS.get(sys.platform, []), ids=lambda kind: kind.__name__)
def any_desktop(request, missing):
    """Each kind of desktop that this system has, in turn: see tests/desktops.py."""
    if tools := [tool for tool in request.param.tools if shutil.which(tool) is None]:
        missing(f"a test on this desktop needs {' and '.join(tools)}")
    with request.param() as desktop:
        yield desktop


@pytest.fixture
def full_disk(monkeypatch):
    """A list that holds the disk full for as long as it has something in it."""
    full, fsync = [True], os.fsync

    def sync(descriptor):
        if full:
            raise OSError(errno.ENOSPC, "No space left on device")
        fsync(descriptor)

    return lambda: monkeypatch.setattr(os, "fsync", sync) or full
