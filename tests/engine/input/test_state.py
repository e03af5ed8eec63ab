from hypothesis import given
from hypothesis import strategies as st

from engine.input.controls import rebound
from engine.input.events import ButtonEvent, FocusEvent, StickEvent
from engine.input.state import Input

BINDINGS = {"fire": ("mouse:left", "key:space", "pad:a"), "lift": ("key:w", "key:up")}
_tilts = st.floats(-1, 1)
_raw = st.one_of(
    st.builds(ButtonEvent, st.just(0), st.sampled_from(["key:w", "mouse:left", "pad:a"]), st.booleans()),
    st.builds(StickEvent, st.just(0), st.sampled_from(["left", "right"]), st.tuples(_tilts, _tilts)),
    st.builds(FocusEvent, st.just(-1), st.booleans()),
)


def passed(door, *events):
    return [each for event in events for each in door.accept(event)]


@given(st.lists(_raw, max_size=40))
def test_downs_and_ups_always_pair_and_losing_the_focus_lets_go_of_everything(raw):
    door, down = Input(BINDINGS), set()
    for event in passed(door, *raw, FocusEvent(0, False)):
        if isinstance(event, ButtonEvent):
            assert event.down != (event.control in down)
            down ^= {event.control}
    assert not down
    assert door.sticks == {"left": (0, 0), "right": (0, 0)}


def test_the_click_that_brings_the_focus_back_is_lost_in_either_order():
    def click(time):
        return ButtonEvent(time, "mouse:left", True), ButtonEvent(time, "mouse:left", False)

    events = passed(
        Input(BINDINGS), FocusEvent(1, False), *click(2), FocusEvent(2, True), *click(2.05), *click(2.5)
    )
    assert [event.time for event in events if event.pressed("fire")] == [2.5]


def test_an_action_is_held_until_its_last_control_is_let_go():
    door = Input(BINDINGS)
    passed(
        door, ButtonEvent(0, "key:w", True), ButtonEvent(0, "key:up", True), ButtonEvent(0, "key:w", False)
    )
    assert door.held("lift")
    door.bind({"lift": ["key:x"]})
    (release,) = passed(door, ButtonEvent(0, "key:up", False))
    assert release.released("lift")
    assert not door.held("lift")


def test_rebinding_keeps_other_devices_and_swaps_a_clash():
    assert rebound(BINDINGS, "fire", "key:w") == {
        "fire": ("key:w", "mouse:left", "pad:a"),
        "lift": ("key:space", "key:up"),
    }
