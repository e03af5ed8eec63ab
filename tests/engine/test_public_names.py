import ast
import inspect
import subprocess
import sys
from importlib import import_module
from importlib.resources import files

import engine


def test_type_checkers_are_told_of_the_very_names_that_python_gives():
    stub = ast.parse((files(engine) / "__init__.pyi").read_text("utf-8"))
    told = {
        name.asname: getattr(import_module(line.module), name.name)
        for line in stub.body
        for name in line.names
    }
    assert told == {name: getattr(engine, name) for name in engine.__all__}
    assert set(told) <= set(dir(engine))
    assert (files(engine) / "py.typed").is_file()


def test_a_world_needs_no_gl_window_or_sound():
    code = (
        "import sys; from engine import World, Node, System, Mesh, SceneLoader, Screen, Input, Painter;"
        "World().spawn(Mesh()); print(*{'moderngl', 'glfw', 'miniaudio', 'sdl2'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_every_public_class_says_what_it_is_for():
    classes = [found for name in engine.__all__ if inspect.isclass(found := getattr(engine, name))]
    written = {each: ast.get_docstring(ast.parse(inspect.getsource(each)).body[0]) for each in classes}
    assert [each.__name__ for each, doc in written.items() if not doc] == []
