"""A connection's hop shows on an entity that keyframes or a path are moving."""

import pytest

from engine import Level, SceneLoader
from engine.gameplay.plugins import ANIMATION, MOTION, TIMERS, VISUALS
from engine.plugin import vocabulary_of

PLUGINS = VISUALS, TIMERS, MOTION, ANIMATION


def walk(seconds):
    keys = f"[{{at: 0, position: [0, 0, 0]}}, {{at: {seconds}, position: [4, 0, 0]}}]"
    return f"Animation: {{playing: go, clips: {{go: {{keys: {keys}}}}}}}"


@pytest.mark.parametrize(
    ("mover", "x"), [(walk(9), 0.505), (walk(0.7), 4), ("Travel: {path: [[0, 0, 0], [40, 0, 0]]}", 10)]
)
def test_a_hop_lifts_it_and_leaves_it_on_its_way(tmp_path, mover, x):
    hop = "{signal: timeout, target: Mascot, action: hop, with: {height: 2, times: 1, seconds: 1}}"
    (tmp_path / "a.yaml").write_text(
        f"entities: {{Mascot: {{Timer: {{seconds: 0.2}}, {mover}}}}}\nconnections: [{hop}]"
    )
    level, heights = (
        Level(None, SceneLoader(vocabulary_of(PLUGINS), [tmp_path]), "a.yaml", plugins=PLUGINS),
        [],
    )
    for _ in range(40):
        level.schedule.run(0.05)
        heights.append(level.world.find("Mascot").global_position[1])
    assert (max(heights), heights[-1]) == pytest.approx((2, 0), abs=0.03)
    assert level.world.find("Mascot").global_position[0] == pytest.approx(x, abs=0.001)
    level.close()
