"""Edits of YAML and CSV text, over files saved in many ways."""

import re
from difflib import SequenceMatcher
from pathlib import Path
from random import Random

import pytest
import yaml

from engine import UserError
from engine.editor.writing import csv_text, yaml_text
from engine.editor.writing.formatting import restated
from engine.editor.writing.history import Change
from engine.editor.writing.spans import spans
from engine.scene.reader import parse
from engine.scene.table import read_table

BY_HAND = """\
# A park ⚾ 🥎 in Łódź
extends: parks/base.yaml   # first
params: {tint: "#ffd447", label: 'it''s', none: }

entities:   # second
  Post:
    Mesh: &wood {size: [0.2, 2 ft, 0.2], color: "#a9713d"}  # third
    Spin:
  # fourth
  Rail:
    Mesh: {<<: *wood, size: &long [3, 0.2, 0.2]}
    Sign:
      text: |
        two
        lines
      height: 2
  "Gate 🥎": {Mesh: *wood, Collider: {size: *long}, groups: []}
  Wall:
    points:  # fifth
    - {angle: -45, distance: 330 ft}
    -   angle: 0   # sixth
        distance: 400 ft
    - {angle: 45,
       distance: 300 ft}
    colors: [
      "#fff",  # seventh
      "#000"
    ]
    trailing: [a, b, ]
"""
VALUES = [
    *(
        "1.5",
        "-3",
        "12 ft",
        "#abc",
        "a: b",
        "null",
        "",
        " x ",
        "two\nlines",
        "it's",
        '"',
        "[",
        "- a",
        "*a",
        "é🥎",
    ),
    *([], {}, ["1", "2"], {"a": "1"}, {"a": {"b": ["1"]}}, [{"a": "1"}, {"a": "2"}]),
]


def meaning(text):
    document = parse(re.sub(r"\r\n?", "\n", text), Path("test.yaml"))
    assert not document.problems
    return document.root.plain()


def ways_of_saving():
    plain = bare(meaning(BY_HAND))
    for text in (
        BY_HAND,
        "---\n" + BY_HAND + "...\n",
        yaml.safe_dump(plain, indent=4, allow_unicode=True),
        yaml.safe_dump(plain, default_flow_style=True, width=40),
        yaml.safe_dump(plain, default_flow_style=None, default_style='"'),
    ):
        yield from (text, text.replace("\n", "\r\n"), text.replace("\n", "\r").rstrip("\r"))


def bare(value):
    if isinstance(value, dict):
        return {key: bare(part) for key, part in value.items()}
    return [bare(part) for part in value] if isinstance(value, list) else str(value)


def places(value, keys=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*keys, key), value
        yield from places(part, (*keys, key))


def random_edit(random, text):
    """The text after one edit, what it should then mean, and the keys that the edit was at."""
    wanted = meaning(text)
    keys, holder = random.choice(list(places(wanted)))
    value, kind, last = random.choice(VALUES), random.choice("sssaardn"), keys[-1]
    name = f"new{random.randrange(10**6)}"
    # Taking a key away from beside a `<<` uncovers the one that it brings in.
    if kind == "s" or (kind in "rn" and "<<" in spans(text).along(keys[:-1])[-1].parts):
        holder[last] = value
        return yaml_text.put(text, keys, value), wanted, keys
    if kind == "r":
        del holder[last]
        return yaml_text.remove(text, keys), wanted, keys
    if isinstance(holder, list):
        holder.insert(random.randrange(len(holder) + 1), value)
        return yaml_text.put(text, keys[:-1], holder), wanted, keys[:-1]
    if kind == "a":
        holder[name] = value
        return yaml_text.put(text, (*keys[:-1], name), value), wanted, (*keys[:-1], name)
    holder[name] = holder[last] if kind == "d" else holder.pop(last)
    after = yaml_text.duplicate(text, {keys: name}) if kind == "d" else yaml_text.rename(text, keys, name)
    return after, wanted, keys


def check_edits(seed, rounds):
    random, made = Random(seed), 0
    for saved in ways_of_saving():
        for _ in range(rounds):
            text = saved
            for _ in range(4):
                try:
                    after, wanted, keys = random_edit(random, text)
                except UserError as error:
                    assert re.search("anchor.*line|line.*anchor", str(error))
                    continue
                got = meaning(after)
                assert got == wanted or yaml_text.sharers(text, keys), (text, keys, after)
                assert set(re.findall(r"\r\n|\r|\n", after)) <= set(re.findall(r"\r\n|\r|\n", saved))
                assert (after[-1] in "\r\n") == (saved[-1] in "\r\n")
                assert after.startswith("# A park") == saved.startswith("# A park")
                text, made = after, made + 1
    return made


def test_any_edit_means_what_was_asked_however_the_file_was_saved():
    assert check_edits(seed=1, rounds=6) > 300


def test_changing_a_scalar_touches_only_its_own_characters():
    for text in ways_of_saving():
        for keys, holder in places(meaning(text)):
            was = holder[keys[-1]]
            if isinstance(was, str) and "\n" not in was and not {"Rail", "Gate 🥎"} & set(keys):
                after = yaml_text.put(text, keys, "QQ")
                start, end = after.split("QQ")
                assert text.startswith(start.rstrip("\"'")) and text.endswith(end.lstrip("\"'"))
                assert len(text) - len(start + end) <= len(was) + 2 or "\\" in text


@pytest.mark.parametrize(
    ("keys", "value", "old", "new"),
    [
        (("Gate 🥎", "Mesh", "color"), "#fff", "Mesh: *wood,", 'Mesh: {<<: *wood, color: "#fff"},'),
        (("Gate 🥎", "Collider", "size", 0), "4", "size: *long", "size: [4, 0.2, 0.2]"),
        (("Post", "Spin", "rate"), "9", "Spin:\n", "Spin: {rate: 9}\n"),
        (("Post", "visible"), "false", "Spin:\n", "Spin:\n    visible: false\n"),
        (("Wall", "points", 1, "height"), "3", "400 ft\n", "400 ft\n        height: 3\n"),
        (
            ("Wall", "points"),
            "wall.csv",
            BY_HAND[BY_HAND.index("  # fifth") :].split("\n    colors")[0],
            " wall.csv  # fifth",
        ),
        (("Wall", "colors"), ["#fff", "#000", "#111"], '"#000"\n', '"#000",\n      "#111"\n'),
    ],
)
def test_an_edit_is_written_as_a_person_would_write_it(keys, value, old, new):
    assert yaml_text.put(BY_HAND, ("entities", *keys), value) == BY_HAND.replace(old, new)


def test_an_anchor_that_is_in_use_is_not_taken_away():
    with pytest.raises(UserError, match="&wood, which line 11 uses"):
        yaml_text.remove(BY_HAND, ("entities", "Post"))


@pytest.mark.parametrize(
    ("old", "amount", "new"),
    [("330 ft", 103.632, "340 ft"), ("12'", 0.9144, "3'"), ("45°", -7.5, "-7.5°"), ("50%", 0.75, "75%"),
     ("1/3", 1 / 3, "1/3"), ("1e2", 20, "20"), ("40cm", 1, "100cm"), ("1", -1e-9, "0")],
)  # fmt: skip
def test_a_number_keeps_its_unit(old, amount, new):
    assert restated(old, amount) == new


@pytest.mark.parametrize(
    "text",
    [
        "x (ft),y (ft)\n-200,200\n0,400.5\n200,200\n",
        'My park\r\n\r\n"X [ft]";"Y [ft]";Note\r\n'
        '"-200";"200";"a; b"\r\n# the deepest\r\n"0";"400,5";""\r\n"200";"200";""',
        "x,y\nft,ft\n-200,200\n0,400.5\n200,200\n",
        ",x_ft,y_ft\n1,-200,200\n2,0,400.5\n3,200,200\n",
        "x\ty\n-200 ft\t200 ft\n0 ft\t400.5 ft\n200 ft\t200 ft\n\n",
        "note, x (ft), y (ft)\rleft, -200, 200\r, 0, 400.5\rright, 200, 200\r",
    ],
)
def test_a_table_changes_by_just_the_row_that_was_edited(text, tmp_path):
    def read(text):
        (tmp_path / "wall.csv").write_bytes(text.encode())
        return read_table(tmp_path / "wall.csv", ["x", "y", "height"])

    rows, point = read(text).plain(), {"x": "-90.5 ft", "y": "330 ft"}
    for index in range(4):
        for new in (
            [*rows[:index], point, *rows[index + 1 :]],
            [*rows[:index], point, *rows[index:]],
            rows[:index] + rows[index + 1 :],
        ):
            after = csv_text.put(text, read(text), new)
            assert read(after).plain() == new
            lines = SequenceMatcher(None, text.splitlines(), after.splitlines()).get_opcodes()
            assert sum(max(b - a, d - c) for kind, a, b, c, d in lines if kind != "equal") <= 1
            assert set(re.findall(r"\r\n|\r|\n", after)) == set(re.findall(r"\r\n|\r|\n", text))
    deeper, higher = rows[1] | {"y": "410.5 ft"}, rows[1] | {"height": "9 ft"}
    assert csv_text.put(text, read(text), [rows[0], deeper, rows[2]]) == text.replace("400", "410")
    assert read(csv_text.put(text, read(text), [rows[0], higher, rows[2]])).plain()[1] == higher


def test_a_change_writes_all_of_its_files_or_none(tmp_path):
    first, second = tmp_path / "a.yaml", tmp_path / "b.yaml"
    first.write_bytes(b"a: 1")
    second.write_bytes(b"b: theirs")
    with pytest.raises(UserError, match=r"b\.yaml was saved by another program"):
        Change("", {first: b"a: 1", second: b"b: 1"}, {first: b"a: 2", second: b"b: 2"}).write()
    assert {file.read_bytes() for file in tmp_path.iterdir()} == {b"a: 1", b"b: theirs"}
