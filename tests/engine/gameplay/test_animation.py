import pytest

from engine import FINISHED, Animation, Light, Mesh, SceneError, UserError

DOOR = """
entities:
  Door:
    children:
      Lamp: {Mesh: {}, Light: {}}
    Animation:
      clips:
        open:
          then: blink
          keys:
            - {at: 2, position: [0, 4, 0], ease: linear}
            - {at: 0, position: [0, 0, 0]}
            - {at: 0.5, target: Lamp, color: "#000000", set: {Light.range: 2}}
            - {at: 1500 ms, target: Lamp, color: "#ff0000", set: {Light.range: 4}, ease: linear}
        blink:
          loop: true
          keys: [{at: 0, visible: false}, {at: 0.5, visible: true}, {at: 1, visible: true}]
"""
BOB = "{Animation: {playing: bob, clips: {bob: {loop: true, keys: [{at: 0, scale: 1}, {at: 1, scale: 2}]}}}}"


@pytest.mark.parametrize("others", [0, 5, 12])  # a few are played one by one, and more in arrays
@pytest.mark.parametrize("fps", [12, 60])
def test_each_value_glides_between_its_own_keys_and_then_the_next_clip_loops(start, fps, others):
    player, ended = start(DOOR + "".join(f"  Bob{each}: {BOB}\n" for each in range(others)), fps=fps), []
    door, lamp = player.world.find("Door"), player.world.find("Door/Lamp")
    player.world.signals.connect(FINISHED, lambda event: ended.append(event.node))
    door[Animation].play("open")
    player.wait(1)
    assert (*door.position, lamp[Light].range) == pytest.approx((0, 2, 0, 3))
    assert lamp[Mesh].color == lamp[Light].color == pytest.approx((0.5, 0, 0))
    player.wait(1.25)
    seen = []
    for _ in range(4):
        seen.append(door.visible)
        player.wait(0.5)
    assert (seen, door.position, ended) == ([False, True, False, True], (0, 4, 0), [door])


def test_a_scene_alone_can_time_animate_and_remove(start):
    player = start(
        """
        entities:
          Quick: {instance: door.yaml, Timer: {seconds: 1}}
          Slow: {instance: door.yaml, Timer: {seconds: 5}}
        """,
        door="""
        Animation: {clips: {go: {keys: [{at: 0, scale: 1}, {at: 1, scale: 0}]}}}
        connections:
          - {signal: timeout, target: ., action: animate, with: {clip: go}}
          - {signal: finished, target: ., action: remove}
        """,
    )
    player.wait(1.5)
    assert 0 < player.world.find("Quick").transform.scale[0] < 1
    player.wait(1)
    assert list(player.world.root.children) == ["Slow"]


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        (("then: blink", "then: blnik"), "main.yaml:6:.*Did you mean 'blink'"),
        (("ease: linear", "ease: liner"), "main.yaml:10:.*Did you mean 'linear'"),
        (("at: 0, position: [0, 0, 0]", "at: 0"), "main.yaml:11:.*a key needs"),
    ],
)
def test_a_slip_in_a_clip_is_an_error_at_its_line(start, slip, said):
    with pytest.raises(SceneError, match=said):
        start(DOOR.replace(*slip))


@pytest.mark.parametrize(
    ("slip", "said"),
    [(("target: Lamp", "target: Lmap"), "'Lamp'"), (("Light.range", "Light.rnage"), "'Light.range'")],
)
def test_a_key_that_finds_nothing_says_what_was_meant(start, slip, said):
    with pytest.raises(UserError, match=f"Did you mean {said}"):
        start(DOOR.replace(*slip).replace("clips:", "playing: open\n      clips:"))
