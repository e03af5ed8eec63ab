import gc
import weakref
from itertools import pairwise

import glfw
import pytest

from engine.director import Screen
from engine.platform.game import Game
from engine.platform.governor import Governor
from engine.platform.virtual import VirtualWindow
from engine.world import World


def tap(machine, after):
    for action in (glfw.PRESS, glfw.RELEASE):
        machine.send("key", glfw.KEY_SPACE, 0, action, 0, after=after)
    return machine.time + after


def test_a_press_is_stamped_when_it_comes_and_not_at_the_next_frame(machine, game, screen):
    times = [tap(machine, 0.0137 * n) for n in range(1, 50)]
    machine.play(game, 1)
    stamps = [event.time for event in screen.events if event.pressed("key:space")]
    errors = sorted(abs(stamp - time) for stamp, time in zip(stamps, times, strict=True))
    assert errors[len(errors) // 2] < 1e-9
    assert errors[-1] < 0.0016


def test_no_event_is_older_than_a_frame_that_has_already_run(machine, game, screen):
    late = []
    screen.handle = lambda event: late.append(event.time < screen.updates[-1] or event.time > game.now)
    for n in range(100):
        tap(machine, 0.0041 * n)
    machine.play(game, 1)
    assert late == [False] * 200


@pytest.mark.parametrize("fps", [20, 240])
def test_the_frame_cap_holds(fps, screen):
    with Game(VirtualWindow(), fps=fps) as game:
        game.window.vsync = False
        game.director.push(screen)
        for _ in range(fps):
            game.frame()
        assert game.now == pytest.approx(1)


@pytest.mark.parametrize("why", ["idle screen", "minimised"])
def test_an_idle_game_rests_and_input_wakes_it_at_once(machine, game, screen, why):
    screen.idle = why == "idle screen"
    machine.minimise(why == "minimised")
    machine.play(game, 2)
    screen.updates.clear()
    machine.play(game, 5)
    assert len(screen.updates) <= 21
    time = tap(machine, 0.1)
    game.frame()
    assert screen.updates[-1] == pytest.approx(time)


def test_an_idle_game_draws_only_when_its_picture_is_lost(machine, game, screen):
    screen.idle = True
    machine.play(game, 2)
    machine.swaps.clear()
    machine.play(game, 2)
    assert not machine.swaps
    machine.density = 2
    machine.play(game, 2)
    assert len(machine.swaps) == 1


def test_prompts_follow_the_device_in_hand(machine, game):
    game.input.bind({"fire": ["mouse:left", "key:space", "pad:right-trigger"], "duck": ["pad:b", "key:c"]})
    prompts = {}
    for device in ("mouse", "key", "pad"):
        game.input.device = device
        prompts[device] = game.prompt("fire"), game.prompt("duck")
    assert prompts == {"mouse": ("Left click", "C"), "key": ("Space", "C"), "pad": ("RT", "B")}


def test_collection_waits_for_a_change_of_scene_and_then_frees_the_old_world():
    class Level(Screen):
        frames, world, gone = 0, None, None

        def update(self, now, dt):
            self.frames += 1
            if self.frames == 1:
                self.world = World()
                for number in range(3000):
                    self.world.spawn(str(number))
            elif self.frames == 10:
                self.gone = weakref.ref(self.world)
                self.world.close()
                self.world = None
            elif self.frames == 11:
                game.quit()

    def note(phase, details):
        if phase == "start" and details["generation"] == 2:
            full.append(level.frames)

    level, full = Level(), []
    gc.collect()  # or freeing other tests' garbage would hide the heap's growth
    with Game(VirtualWindow()) as game:
        gc.callbacks.append(note)
        game.run(level)
        gc.callbacks.remove(note)
    assert ([frame for frame in full if frame], level.gone(), gc.isenabled()) == ([10], None, True)


@pytest.mark.parametrize(
    ("renderer", "frame_ms", "settles_on"),
    [
        ("GeForce", {"high": 5}, "high"),
        ("Intel HD", {"high": 40, "medium": 15}, "medium"),
        ("Intel GMA", {"high": 900, "medium": 300, "low": 80}, "low"),
        ("llvmpipe (LLVM 15)", {"low": 5}, "low"),
    ],
)
def test_automatic_quality_is_the_best_that_holds_whatever_the_stalls(renderer, frame_ms, settles_on):
    governor = Governor(renderer)
    for frame in range(2000):
        frame_s = 2 if frame % 100 == 0 else frame_ms[governor.quality.name] / 1000
        governor.record(frame_s, frame_s, 1 / 60)
    assert governor.quality.name == settles_on


@pytest.mark.parametrize(
    ("fixed_ms", "full_ms", "settles_on"),
    [
        (5, 20, {False: 1, True: 0.55}),
        (10, 80, {False: 0.5, True: 0.45}),
        (10, 400, {False: 0.35, True: 0.35}),
        (60, 1, {False: 1, True: 0.55}),  # a smaller scene would be no quicker
    ],
)
def test_below_low_the_scene_shrinks_toward_30_frames_a_second_and_recovers(fixed_ms, full_ms, settles_on):
    governor = Governor("llvmpipe")

    def play(fixed_ms, full_ms):
        for frame in range(6000):
            moving = frame % 200 < 100
            frame_s = (fixed_ms + full_ms * governor.scene_scales[moving] ** 2) / 1000
            governor.record(frame_s, frame_s, 1 / 60, moving)
        return governor.scene_scales

    assert play(fixed_ms, full_ms) == settles_on
    assert play(2, 5) == {False: 1, True: 0.55}


def resting_scales(governor, seconds, fixed_ms, full_ms):
    scales = []
    while seconds > 0:
        scales.append(governor.scene_scales[False])
        frame_s = (fixed_ms + full_ms * scales[-1] ** 2) / 1000
        governor.record(frame_s, frame_s, 1 / 60)
        seconds -= frame_s
    return scales


def test_a_passing_load_does_not_leave_the_scene_small():
    governor = Governor("llvmpipe")
    assert resting_scales(governor, 4, 22, 16)[-1] == 0.5
    assert resting_scales(governor, 8, 11, 8)[-1] == 1


def test_a_machine_that_is_too_slow_for_the_full_size_seldom_tries_it_again():
    scales = resting_scales(Governor("llvmpipe"), 1800, 10, 40)
    assert sum(now > before for before, now in pairwise(scales)) <= 5
    assert scales[-1] == 0.5
