"""The installed game, in a window, under real key and mouse events."""

import csv
import json
import shutil
import subprocess
import sysconfig
import time

from beanball.storage.profile import Profile
from tests.desktop import wait_for
from tests.games import stored_run

BEANBALL = shutil.which("beanball", path=sysconfig.get_path("scripts"))


def opened(desktop, *arguments, **options):
    desktop.xdotool("mousemove", 1900, 1000)  # or it would rest on a button
    game = desktop.launch(BEANBALL, *arguments, stderr=subprocess.PIPE, **options)
    window = desktop.window()
    desktop.xdotool("windowsize", window, 480, 270)  # small, so that software GL keeps up
    return game, window


def press_until(desktop, key, check, what):
    def pressed():
        if not (answer := check()):
            desktop.key(key)
            time.sleep(0.1)
        return answer

    return wait_for(pressed, what, seconds=40)


def ended_cleanly(game):
    assert game.wait(30) == 0
    assert "Traceback" not in game.stderr.read()


def test_a_click_swings_where_the_mouse_aims_and_is_logged(desktop, tmp_path):
    log = tmp_path / "swings.csv"
    arguments = "play", "--seed", 3, "--pitches", 2, "--log", log, "--json"
    game, window = opened(desktop, *arguments, stdout=subprocess.PIPE, cwd=tmp_path)
    desktop.point(window, (0.9, 0.7))
    desktop.xdotool("keydown", "w")
    clicks = []
    while game.poll() is None and len(clicks) < 600:
        before = time.perf_counter()
        desktop.click()
        clicks.append((before, time.perf_counter()))
    ended_cleanly(game)
    assert json.load(game.stdout)["seed"] == 3
    swing = list(csv.DictReader(log.open()))[-1]
    assert any(before - 0.005 <= float(swing["pressed_at"]) <= after for before, after in clicks)
    assert float(swing["along_cm"]) < -30  # the ball passed far to the left of the bat
    assert (swing["result"], swing["hold_y"]) == ("whiff", "1.0")


def test_from_the_title_through_a_round_the_shop_a_quit_and_a_resume(desktop, home):
    def saved():
        file = next(home.glob("runs/*.json"), None)
        return stored_run(file) if file else {}

    def shopping():
        return saved()["standing"].get("stage") == "shop"

    def rounds():
        return saved()["replay"]["rounds"]

    with Profile() as profile:
        profile.change_settings(lesson_offered=True)
    brisk = "--set", "pacing.windup_s=0.5", "--set", "round.home_run_coins=50"
    game, _ = opened(desktop, *brisk)
    desktop.key("Down")  # to CLASSIC
    press_until(desktop, "Return", saved, "the first pitch of a new run")
    # No script can time a swing on a busy machine, so the dev menu's bat does the hitting.
    desktop.key("F1", "Down", "Down", "Return", "F1")
    press_until(desktop, "space", shopping, "the round to be won")
    press_until(desktop, "Return", lambda: rounds()[1].get("bought"), "a purchase")
    desktop.key("Escape")  # to the title
    desktop.key("Escape", "Return")  # to QUIT, and out
    ended_cleanly(game)

    before = rounds()
    game, window = opened(desktop, *brisk)
    desktop.key("Return")  # CONTINUE RUN

    def left_the_shop():
        desktop.point(window, (0.21, 0.81))  # NEXT ROUND
        desktop.click()
        return not shopping()

    wait_for(left_the_shop, "the next round")
    press_until(desktop, "space", lambda: rounds()[1].get("pitches"), "a pitch of the second round")
    assert rounds()[0] == before[0]
    assert rounds()[1]["bought"][0] == before[1]["bought"][0]
