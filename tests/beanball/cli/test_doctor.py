import json
import subprocess
import sys

import pytest

from beanball.app import diagnostics
from beanball.mods.folders import CHECKOUT

DOCTOR = (sys.executable, "-m", "beanball", "doctor")


def test_a_machine_with_a_display_is_found_fit_and_left_untouched(any_desktop, home):
    report = json.loads(any_desktop.run(*DOCTOR, "--json"))
    assert report["playable"]
    assert report["window"]["detail"].startswith("OpenGL ")
    assert report["folder"] == {"ok": True, "needed": False, "detail": str(home)}
    assert not home.exists()


def test_every_fault_is_explained_at_once(monkeypatch, home):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    home.write_text("a file where the folder should be")
    done = subprocess.run(
        [*DOCTOR[:-1], "--set", "batting.nonsense=1", "doctor"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (1, "")
    for cause in ("nonsense", "Set BEANBALL_HOME", "The game cannot run"):
        assert cause in done.stdout
    assert "There is no display" in done.stdout or sys.platform != "linux"  # the others always have one


def test_gamepads_are_named_and_an_unknown_one_gets_advice(plug):
    plug("DualSense")
    assert "DualSense (playstation labels)" in diagnostics._try(diagnostics._gamepads).detail
    plug("Odd pad", "UNKNOWN")
    detail = diagnostics._try(diagnostics._gamepads).detail
    assert "The layout of Odd pad is unknown" in detail and "DualSense" in detail


def test_an_sdl_that_will_not_load_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "sdl2", None)
    assert diagnostics._try(diagnostics._gamepads).detail.startswith("SDL would not load")


def test_a_folder_that_denies_writing_is_tried_once(home, denied):
    tries = denied(home)
    assert "Set BEANBALL_HOME" in diagnostics._try(diagnostics._folder).detail
    assert len(tries) == 1


@pytest.mark.parametrize(
    ("system", "renderer", "advice"),
    [
        ("win32", "Intel(R) UHD Graphics 630", "High performance"),
        ("linux", "AMD Radeon Graphics (renoir)", "DRI_PRIME=1"),
        ("win32", "NVIDIA GeForce RTX 3060 Laptop GPU", ""),
        ("darwin", "Intel Iris Pro", ""),
    ],
)
def test_a_gpu_that_may_be_the_slower_of_two_gets_the_downloads_advice(system, renderer, advice, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        said = diagnostics._faster_gpu(renderer)
    assert advice in said and bool(said) == bool(advice)
    assert advice in (CHECKOUT / "shipping/README.txt").read_text("utf-8")
