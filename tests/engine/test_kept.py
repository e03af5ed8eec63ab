"""What a start keeps beside the bytecode."""

import dataclasses
import gc
import os
import subprocess
import sys

from engine.files.kept import kept, quick_imports

_DEFINE = """
import dataclasses, sys
from engine.files.kept import keeping_dataclass_code
compiled = []
with keeping_dataclass_code():
    sys.addaudithook(lambda event, _: event == "compile" and compiled.append(event))
    Point = dataclasses.make_dataclass("Point", [("x", int, {})], frozen=True)
print(bool(compiled), Point(), Point() == Point(1))
"""


def test_a_value_is_made_again_only_when_its_source_changes_or_its_file_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", None)
    source, made = tmp_path / "paint.py", iter(range(9))

    def value():
        return kept(str(source), lambda: next(made))

    source.write_text("a")
    assert [value(), value()] == [0, 0]
    source.write_text("ab")
    assert [value(), value()] == [1, 1]
    next(tmp_path.glob("*/*.kept")).write_bytes(b"\xff")
    assert [value(), value()] == [2, 2]


def test_a_later_run_compiles_no_dataclass_and_still_sees_a_changed_default(tmp_path):
    def run(default):
        environment = os.environ | {"PYTHONPYCACHEPREFIX": str(tmp_path), "PYTHONDONTWRITEBYTECODE": ""}
        return subprocess.check_output(
            [sys.executable, "-c", _DEFINE.format(default)], env=environment, text=True
        )

    assert [run(1), run(2)] == ["True Point(x=1) True\n", "False Point(x=2) False\n"]


def test_quick_imports_leave_python_as_it_was():
    collected = gc.isenabled()
    with quick_imports(), quick_imports():
        assert not gc.isenabled()
    assert gc.isenabled() == collected and "exec" not in vars(dataclasses)
