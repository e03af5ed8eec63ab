"""Tries each zip in `dist/` as a player and an author would. Its name keeps it out of the suite.

Run it on Linux, by name: `pytest tests/download/try_zips.py`. It leaves its screenshots in `dist/`.
"""

import json
import re
import shutil
import subprocess
import time
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageGrab

from engine.shipping.product import VERSION
from shipping.__main__ import ZIP
from tests.desktop import wait_for
from tests.download.machine import Linux, Wine
from tests.sound_server import SoundServer

MACHINES = {"linux": Linux, "windows": Wine}


@pytest.fixture(scope="module")
def sound():
    with SoundServer(piece_ms=100) as server:
        yield server


@pytest.fixture(scope="module", params=MACHINES)
def machine(request, sound, tmp_path_factory):
    download = ZIP.with_name(f"Beanball-{VERSION}-{request.param}-x86_64.zip")
    if not download.is_file():
        pytest.skip(f"{download} has not been built")
    folder = tmp_path_factory.mktemp(request.param) / "Zoë's téléchargements Łódź"
    with MACHINES[request.param](download, folder, sound) as machine:
        machine.name = request.param
        machine.launch("openbox", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        yield machine
    shutil.rmtree(machine.game)


def screenshot(machine, window, name, check):
    """Waits until the window's pixels pass the check, and returns their mean."""

    def grab():
        info = machine.run("xwininfo", "-id", window)
        x, y, width, height = (
            int(re.search(rf"{word}: +(-?\d+)", info)[1])
            for word in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        )
        picture = ImageGrab.grab((x, y, x + width, y + height), xdisplay=machine.display)
        picture.save(ZIP.with_name(f"{machine.name}-{name}.png"))
        time.sleep(0.3)
        return check(pixels := np.asarray(picture)) and pixels.mean()

    return wait_for(grab, f"the {name} to be drawn")


def colours(pixels):
    return len(np.unique(pixels[::4, ::4].reshape(-1, 3), axis=0))


def has_grass(pixels):
    """The menus come before the park does."""
    red, green, blue = pixels[-10].mean(axis=0)[:3]
    return green > 1.3 * max(red, blue)


def test_it_knows_its_version_and_finds_all_that_it_needs(machine):
    findings = json.loads(machine.console("doctor", "--json"))
    assert findings.pop("playable")
    assert not {name: each["detail"] for name, each in findings.items() if not each["ok"]}
    assert findings["system"]["detail"].startswith(f"Beanball {VERSION},")
    licences = (machine.game / "LICENCES.txt").read_text(encoding="utf-8")
    assert all(name in licences for name in ("PYTHON SOFTWARE FOUNDATION", "OpenBLAS", "Open Font", "GLFW"))


def test_a_mods_python_runs_and_charts_and_gifs_are_made(machine):
    machine.console("new", "ball", "rocket", "--dir", "mod")
    game = "play", "--headless", "--autoplay", "pro", "--seed", 1, "--pitches", 6
    machine.console(*game, "--record", "game.beanball")
    shutil.copytree(Path(__file__).with_name("mod"), machine.work / "mod", dirs_exist_ok=True)
    machine.console("--mods", "mod", *game, "--force-ball", "rocket", "--log", "swings.csv")
    assert "rocket" in (machine.work / "swings.csv").read_text(encoding="utf-8")
    machine.console("chart", "swings.csv", "-o", "chart.png")
    with Image.open(machine.work / "clip.gif") as clip, Image.open(machine.work / "chart.png") as chart:
        assert clip.n_frames > 20
        assert colours(np.asarray(chart.convert("RGB"))) > 20


def test_a_double_click_opens_the_title_with_sound_and_saves(machine, sound):
    game = machine.double_click()
    window = machine.window()
    machine.xdotool("windowsize", window, 800, 450)
    dimmed = screenshot(machine, window, "welcome", has_grass)
    wait_for(lambda: machine.key("Down") or time.sleep(0.1) or sound.sounding(), "the menu's blip", 180)
    machine.key("Escape")
    wait_for((machine.home / "settings.json").exists, "the answer to be saved")
    screenshot(machine, window, "title", lambda pixels: pixels.mean() > 1.25 * dimmed)
    machine.key("alt+F4")
    assert game.wait(120) == 0
    wait_for(lambda: not sound.sounding(), "the mixer to end with the game")
    assert not (machine.home / "crashes").exists()


def test_a_pack_that_is_dropped_on_the_icon_is_installed_and_played(machine):
    with zipfile.ZipFile(pack := machine.work / "Zoë's lot.zip", "w") as archive:
        archive.writestr("scenes/parks/lot.yaml", "extends: parks/base.yaml")
    game = machine.double_click(pack)
    machine.xdotool("windowsize", machine.window(), 480, 270)
    wait_for(lambda: list(machine.home.glob("mods/*.zip")), "the pack to be installed", 180)
    machine.key("alt+F4")
    assert game.wait(120) == 0
    hit = machine.console("lab", "hit", "--park", "lot", "--mph", 117, "--launch", 27, "--json")
    assert json.loads(hit)["result"] == "home_run"


def test_a_machine_with_no_opengl_3_is_told_so_in_a_dialog(machine, monkeypatch):
    monkeypatch.setitem(machine.variables, "MESA_GL_VERSION_OVERRIDE", "2.1")
    game = machine.double_click()
    screenshot(machine, machine.window(), "dialog", lambda pixels: len(pixels) < 400 and colours(pixels) > 2)
    machine.key("Return")
    assert game.wait(60) == 1
