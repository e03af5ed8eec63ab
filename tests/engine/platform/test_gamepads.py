import signal
import subprocess
import sys
import threading

import pytest

from engine.errors import UserError
from engine.input.events import ButtonEvent, PadEvent, UnknownPadEvent
from engine.platform import gamepads
from engine.platform.game import Game
from engine.platform.listener import _SEEK_PADS_S as SEEK_PADS_S
from engine.platform.sdl import load_sdl, on_sdl_thread
from engine.platform.window import Window


@pytest.fixture
def machine(machine, plug, monkeypatch):
    monkeypatch.setattr("engine.platform.listener._SEEK_PADS_S", 0)  # this clock stands still in a frame
    machine.sdl = load_sdl()
    return machine


@pytest.fixture
def game(game):
    game.frame()  # the second, after which SDL loads
    return game


def told(game, screen):
    """The buttons and plugs since the last call."""
    game.frame()
    events, screen.events = screen.events, []
    return [
        (event.pad, event.control, event.down)
        if isinstance(event, ButtonEvent)
        else (event.pad, event.connected)
        for event in events
        if isinstance(event, ButtonEvent | PadEvent)
    ]


def test_a_pad_plugged_in_late_works_and_works_again(plug, game, screen):
    for _ in range(2):
        pad = plug()
        assert told(game, screen) == [(1, True)]
        pad.button("a")
        pad.axis("lefty", -1)
        assert told(game, screen) == [(1, "pad:left-stick-up", True), (1, "pad:a", True)]
        pad.unplug()
        assert told(game, screen) == [(1, "pad:left-stick-up", False), (1, "pad:a", False), (1, False)]
        assert game.input.sticks["left"] == (0, 0)


def test_a_first_pad_is_found_within_a_tenth_of_a_second(plug, machine, game, screen, monkeypatch):
    monkeypatch.setattr("engine.platform.listener._SEEK_PADS_S", SEEK_PADS_S)
    game.frame()
    plug()
    machine.play(game, 0.1)
    assert told(game, screen) == [(1, True)]


def test_every_button_has_its_name(plug, game, screen):
    pad = plug()
    game.frame()
    names = {name: name for name in ("a", "b", "x", "y", "back", "start")} | {"paddle1": "paddle-1"}
    names |= {f"dp{way}": f"dpad-{way}" for way in ("up", "down", "left", "right")}
    for side in ("left", "right"):
        names |= {f"{side}shoulder": f"{side}-bumper", f"{side}stick": f"{side}-thumb"}
    for theirs, ours in names.items():
        pad.button(theirs)
        assert told(game, screen)[-1] == (1, f"pad:{ours}", True)


def test_pads_are_told_apart_and_keep_their_numbers(plug, game, screen):
    first, second = plug(), plug("DualSense")
    assert told(game, screen) == [(1, True), (2, True)]
    for pad, tilt in ((first, 0.25), (second, -0.5)):
        pad.button("a")
        pad.axis("rightx", tilt)
    assert sorted(told(game, screen)) == [(1, "pad:a", True), (2, "pad:a", True)]
    input = game.input
    assert [input.tilt("right", 1), input.tilt("right", 2)] == [(0.25, 0), (-0.5, 0)]
    assert input.sticks["right"] == (-0.5, 0)

    first.unplug()
    assert told(game, screen) == [(1, "pad:a", False), (1, False)]
    assert [input.held("accept", pad) for pad in (1, 2, None)] == [False, True, True]
    plug("Switch Pro")
    assert told(game, screen) == [(1, True)]
    assert {number: pad.name for number, pad in input.pads.items()} == {1: "Switch Pro", 2: "DualSense"}


def test_prompts_follow_the_pad_last_used(plug, game):
    labels = {
        plug("DualSense"): ["Cross", "R2", "Options"],
        plug("Switch Pro"): ["A", "ZR", "Plus"],
        plug("Xbox Series X"): ["A", "RT", "Menu"],
        plug("Odd pad"): ["A", "RT", "Start"],
    }
    game.frame()
    for pad, wanted in labels.items():
        pad.button("x")
        game.frame()
        assert [game.prompt("accept"), game.label("pad:right-trigger"), game.label("pad:start")] == wanted


def test_only_a_pad_in_use_interrupts_by_going(plug, game, screen):
    spare, mine = plug(), plug()
    game.frame()
    mine.button("a")
    for pad, interrupts in ((spare, False), (mine, True)):
        game.frame()
        pad.unplug()
        game.frame()
        assert any(event.interrupts for event in screen.events) == interrupts


def test_an_unknown_pad_is_named_once_and_does_nothing(plug, game, screen):
    odd = plug("Odd pad", "UNKNOWN")
    plug("Odd pad", "WHEEL")
    game.frame()
    odd.button("a")
    plug()
    game.frame()
    assert [(type(event), event.name) for event in screen.events] == [
        (UnknownPadEvent, "Odd pad"),
        (PadEvent, "Xbox Series X"),
    ]


def test_a_trigger_presses_once_however_it_trembles(plug, game, screen):
    pad = plug()
    told(game, screen)
    seen = []
    for pull in (0, 0.27, 0.22, 0.27, 0.5, 1, 0.2, 0):
        pad.axis("righttrigger", pull)
        seen += [(pull, *event) for event in told(game, screen)]
    assert seen == [(0.27, 1, "pad:right-trigger", True), (0, 1, "pad:right-trigger", False)]


def test_a_pad_is_sampled_between_frames(plug, machine, game, screen, monkeypatch):
    pad, start, poll = plug(), machine.time + 0.022, machine.sdl.SDL_PollEvent
    monkeypatch.setattr(
        machine.sdl,
        "SDL_PollEvent",
        lambda event: pad.button("a", start < machine.time < start + 0.003) or poll(event),
    )
    for _ in range(4):
        game.frame()
    (press,) = [event for event in screen.events if event.pressed("pad:a")]
    assert abs(press.time - start) < 0.0011


def test_one_pad_rumbles_and_stops_by_itself(plug, game, eventually):
    other, mine = plug(), plug()
    game.frame()
    game.window.rumble(2, 1.5, 0.2, 0)
    eventually(lambda: game.frame() or len(mine.rumbles) > 1)
    assert (mine.rumbles, other.rumbles) == ([(65535, 13107), (0, 0)], [])


def test_sdl_loads_after_the_first_frames_and_the_game_runs_if_it_cannot(machine, screen, monkeypatch):
    def refuse():
        tries.append(len(machine.swaps))
        raise UserError("no SDL")

    tries = []
    monkeypatch.setattr(gamepads, "load_sdl", refuse)
    with Window("Test") as window, Game(window) as game:
        game.director.push(screen)
        for _ in range(3):
            game.frame()
        window.rumble(1, 1, 1, 1)
    assert (tries, len(screen.updates)) == ([2], 3)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sdl_prints_nothing_and_leaves_sigterm_alone():
    code = """
import signal
from engine.platform.gamepads import describe_all
describe_all()
import sdl2
assert sdl2.SDL_WasInit(sdl2.SDL_INIT_GAMECONTROLLER)
signal.raise_signal(signal.SIGTERM)
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (-signal.SIGTERM, "", "")


@pytest.mark.skipif(sys.platform == "darwin", reason="SDL stays on the main thread there")
@pytest.mark.parametrize("slow", ["SDL_WasInit", "SDL_PollEvent", "SDL_GameControllerOpen"])
def test_no_frame_waits_for_sdl_to_start_or_to_find_a_pad(slow, plug, monkeypatch, eventually):
    def stall(*arguments):
        threads.add(threading.current_thread())
        assert threading.main_thread() not in threads
        go_on.wait(30)
        return call(*arguments)

    def found():
        return events.extend(pads.sample(next(clock))) or events

    pad, pads, call = plug(), gamepads.Gamepads(), getattr(load_sdl(), slow)
    threads, events, go_on, clock = set(), [], threading.Event(), iter(range(10**9))
    monkeypatch.setattr(load_sdl(), slow, stall)
    try:
        pads.load()
        eventually(lambda: found() or threads)
        pads.rumble(1, 1, 1, 1)
        assert not any(found() for _ in range(10))
        go_on.set()
        eventually(found)
        pad.button("a")
        eventually(lambda: found()[-1].pressed("pad:a"))
    finally:
        go_on.set()
        pads.close()
    assert threads == {on_sdl_thread(threading.current_thread).result()}


@pytest.mark.skipif(sys.platform != "win32", reason="only there does news of a pad come as a message")
def test_sdls_thread_takes_its_messages(plug, eventually):
    from ctypes import create_string_buffer, windll

    pads, clock = gamepads.Gamepads(), iter(range(10**9))
    pads.load().result()
    thread = on_sdl_thread(threading.get_native_id).result()
    mine = 0x8123

    def waiting():
        return on_sdl_thread(
            lambda: windll.user32.PeekMessageW(create_string_buffer(64), None, mine, mine, 0)
        ).result()

    assert not waiting() and windll.user32.PostThreadMessageW(thread, mine, 0, 0) and waiting()
    eventually(lambda: pads.sample(next(clock)) or not waiting())
    pads.close()
