"""The editor reads a file exactly as a scene's load does."""

import pytest
from yaml import YAMLError

from engine.editor.writing import csv_text
from engine.editor.writing.spans import spans
from engine.scene.table import read_table


def test_an_edit_keeps_to_the_delimiter_that_the_table_was_read_with(tmp_path):
    text = "x;y;Notes, if any, by row, in words\n-200;200;a\n0;400;b\n"
    (tmp_path / "wall.csv").write_text(text)
    rows = read_table(tmp_path / "wall.csv", ["x", "y"])
    assert csv_text.put(text, rows, [{"x": "-200", "y": "200"}, {"x": "0", "y": "410"}]) == text.replace(
        "400", "410"
    )


@pytest.mark.parametrize(
    "text", ["a: *lost", "a: !tag b", "{[a]: b}", "a: " + "[" * 200 + "]" * 200], ids=range(4)
)
def test_the_editor_refuses_what_a_load_refuses(text):
    with pytest.raises(YAMLError):
        spans(text)
