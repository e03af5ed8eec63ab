import json
import subprocess
import sys

import glfw

from beanball.app import checkup
from tests.fake_glfw import FakeGlfw, FakePad

DOCTOR = (sys.executable, "-m", "beanball", "doctor")


def test_a_machine_with_a_display_is_found_fit_and_left_untouched(desktop, home):
    report = json.loads(desktop.run(*DOCTOR, "--json"))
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
    for cause in ("There is no display", "nonsense", "Set BEANBALL_HOME", "The game cannot run"):
        assert cause in done.stdout


def test_gamepads_are_named_and_an_unknown_one_gets_advice(monkeypatch):
    machine = FakeGlfw(monkeypatch)
    monkeypatch.setattr(glfw, "get_joystick_name", lambda slot: [b"Good pad", b"Odd pad"][slot])
    machine.pads[0] = FakePad()
    assert checkup._try(checkup._gamepads).detail == "Good pad"
    machine.pads[1] = None
    assert "The layout of Odd pad is unknown" in checkup._try(checkup._gamepads).detail


def test_a_folder_that_denies_writing_is_tried_once(home, denied):
    tries = denied(home)
    assert "Set BEANBALL_HOME" in checkup._try(checkup._folder).detail
    assert len(tries) == 1
