"""A game's scene uses a scrolling list and a text box, with no code of its own."""

import pytest

from engine import CHOSEN, TYPED, SceneGame, ScrollEvent, TextBox

FORM = """\
entities:
  Name: {Box: {anchor: [0.5, 0.1]}, TextBox: {limit: 8}}
  List:
    ScrollList: {rows: 3}
    children:
""" + "".join(f"      R{n}: {{Box: {{size: [200, 40]}}, Button: {{}}}}\n" for n in range(7))


@pytest.fixture
def player(tmp_path):
    (tmp_path / "form.yaml").write_text(FORM)
    with SceneGame(tmp_path / "form.yaml").test() as puppet:
        yield puppet


def in_view(player):
    return "".join(node.name[1] for node in player.level.painter.rects if node.name[0] == "R")


def test_the_wheel_moves_a_list_by_whole_rows_and_stops_at_its_ends(player):
    player.point((0.5, 0.5))
    for notches, rows in [(-0.6, "012"), (-0.6, "123"), (-50, "456"), (1.5, "345"), (50, "012")]:
        player.send(ScrollEvent(player.now, 0, notches))
        assert in_view(player) == rows


def test_the_focus_walks_every_row_of_a_list_and_leaves_it_only_at_its_end(player):
    walked = []
    for way in ["down"] * 7 + ["up"] * 7:
        player.tap(way)
        walked.append(player.level.menu.focus.name)
    assert walked == [f"R{n}" for n in (*range(7), *range(5, -1, -1))] + ["Name"]


def test_a_text_box_takes_typing_up_to_its_limit_and_only_enter_chooses_it(player):
    box, heard = player.world.find("Name")[TextBox], []
    player.world.signals.connect(TYPED, lambda _: heard.append(box.text))
    player.world.signals.connect(CHOSEN, lambda node: heard.append(node.name))
    player.point((0.5, 0.5))
    player.type("a\0b")
    player.tap("key:space", "key:left", "key:backspace", "key:end", "key:enter")
    assert heard == ["a", "ab", "b", "Name"]
    player.type("e\u0301")
    player.tap("key:backspace")
    player.type("123456789")
    assert box.text == "b1234567"
    player.press("key:backspace")
    player.wait(2)
    assert box.text == ""


def test_a_text_box_has_the_clipboard_and_the_input_method_only_while_it_has_the_focus(player):
    player.window.copy("Ann")
    player.press("key:left-control")
    player.tap("key:v")
    player.release("key:left-control")
    assert (player.world.find("Name")[TextBox].text, player.window.typing) == ("Ann", True)
    player.tap("key:down")
    assert not player.window.typing
