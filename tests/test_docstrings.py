"""A public docstring starts with what the thing is for."""

import ast
import re

import pytest

from beanball.mods.folders import CHECKOUT

PACKAGES = ("beanball", "components", "engine", "rules", "shipping", "systems")
HIDES_THE_PURPOSE = re.compile(r"(Its?|Those|These|They|Their|Raises|None|False|True|The same|Likewise)\b")


def bad_openings(node, name):
    """The names of a module, and of the public classes and functions in it, whose docstrings open badly."""
    if HIDES_THE_PURPOSE.match(ast.get_docstring(node) or ""):
        yield name
    for part in () if isinstance(node, ast.FunctionDef) else node.body:
        if isinstance(part, ast.ClassDef | ast.FunctionDef) and not part.name.startswith("_"):
            yield from bad_openings(part, f"{name}:{part.name}")


@pytest.mark.parametrize("package", PACKAGES)
def test_no_public_docstring_opens_with_a_pronoun_or_a_special_case(package):
    files = {file.relative_to(CHECKOUT).as_posix(): file for file in (CHECKOUT / package).rglob("*.py")}
    trees = {name: ast.parse(file.read_bytes()) for name, file in files.items()}
    found = [bad for name, tree in trees.items() for bad in bad_openings(tree, name)]
    assert trees and found == []


def test_a_bad_opening_is_found_in_a_method_but_not_in_a_private_one():
    source = 'class A:\n "Iterates."\n def save(self): "Raises OSError."\n def _load(self): "It loads."'
    assert list(bad_openings(ast.parse(source), "a.py")) == ["a.py:A:save"]
