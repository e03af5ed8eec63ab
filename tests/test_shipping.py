"""What a build would hold. `tests/download/try_zips.py` tries a real one."""

import shlex
import subprocess
import sys
from contextlib import nullcontext

import pytest
from PIL import Image

from beanball.workshop.new_game import write_game
from engine import UserError
from engine.audio.subprocesses import start_child
from engine.shipping import build, tools
from engine.shipping.contents import LEFT_OUT_OF_PYTHON, libraries, library_files, standard_modules
from engine.shipping.game import game_product, program_name
from engine.shipping.licences import licences
from engine.shipping.product import ROOT, Product

DERBY = Product("Beanball", "", "")


def test_a_library_comes_whole_with_those_that_it_needs_and_without_its_tests():
    used = libraries(["pyrr", "pysdl2-dll", "pytest; sys_platform == 'none'"])
    assert [each.name for each in used] == ["multipledispatch", "numpy", "pyrr", "pysdl2-dll"]
    files = library_files(used)
    assert {"numpy", "numpy.polynomial.legendre", "pyrr.objects.quaternion"} <= {*files.modules}
    assert not [name for name in files.modules if ".tests." in name]
    assert len([path for path in files.native | files.data if path.startswith("sdl2dll/dll/")]) == 1


def test_mods_get_the_standard_library():
    modules = {*standard_modules()}
    assert {"fractions", "statistics", "xml.dom.minidom", "encodings.cp1252"} <= modules
    assert modules.isdisjoint(LEFT_OUT_OF_PYTHON)


def test_every_dependency_has_a_licence_to_carry():
    used = libraries()
    text = licences(DERBY, used, [])
    assert all(f"\n{each.name} {each.version}\n===" in text for each in used)
    assert "PYTHON SOFTWARE FOUNDATION LICENSE" in text and "SIL OPEN FONT LICENSE" in text


def test_a_native_library_of_unknown_origin_stops_the_build(tmp_path):
    with pytest.raises(UserError, match=r"libstray\.so"):
        licences(DERBY, [], [tmp_path / "libstray.so"])


@pytest.fixture
def game(tmp_path):
    write_game(folder := tmp_path / "coin-hunt")
    return folder


def add(folder, files):
    for name, text in files.items():
        (file := folder / name).parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8") as opened:
            opened.write(text)


def shipped(game, *include):
    with game_product(game / "game.py", include) as product:
        files = product.folder.rglob("*")
        return {file.relative_to(product.folder).as_posix() for file in files if file.is_file()}


def test_a_game_takes_its_code_scenes_art_and_data_and_nothing_private(game, monkeypatch):
    monkeypatch.setenv("BEANBALL_HOME", str(game / "home"))
    wanted = dict.fromkeys(
        ["art/waves.glsl", "art/tree.gltf", "art/tree.bin", "CREDITS.txt", "words.txt"], ""
    )
    wanted |= {"art/tree.gltf": '{"uri": "tree.bin"}', "maps/1.json": "", "parts/more.py": ""}
    private = [".env", ".git/a.py", "env/pyvenv.cfg", "env/lib/a.py", "home/a.yaml", "saves/a.png"]
    private += ["save.json", "secrets.yaml", "notes.txt", "old.zip", "art/tree.blend", "__pycache__/a.pyc"]
    add(game, wanted | dict.fromkeys(private, ""))
    add(game, {"coins.py": 'FILES = "words.txt", "maps/{}.json", "save.json", ".env"\n'})
    starter = {"game.py", "player.py", "coins.py", "level.yaml", "coin.yaml", "sounds/coin.yaml"}
    assert shipped(game) == {*starter, *wanted}
    assert shipped(game, "notes.*") == {*starter, *wanted, "notes.txt"}


def test_a_game_takes_late_imports_and_their_licences_and_leaves_the_derby(game):
    add(game, {"coins.py": "def later():\n    import jsonschema\n", "CREDITS.txt": "Art by Ann"})
    with game_product(game / "game.py") as product:
        used = libraries(product.requirements)
        text = licences(product, used, [])
    names = {each.name.lower() for each in used}
    assert {"rapier3d", "dracopy", "soundfile", "jsonschema"} <= names and "matplotlib" not in names
    assert (product.name, product.packages) == ("Coin Hunt", ("engine", "shaders"))
    assert "Art by Ann" in text and "\nrapier3d " in text


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("more.yaml", "entities: {A: {Mesh: {colour: red}}}", r"more\.yaml:1:"),
        ("more.yaml", "entities: {A: {Sign: {image: ../far.png}}}", r"(?s)more\.yaml:1:.*own folder"),
        ("more.yaml", "entities: {A: {Sign: {image: 'ABOVE/far.png'}}}", r"more\.yaml.*only this machine"),
        ("coins.py", "open('scores.txt').close()", r"(?s)coins\.py:\d+:.*scores\.txt.*--include"),
        ("later.py", "\ndef (", r"later\.py:2: invalid syntax"),
    ],
)
def test_a_game_that_would_not_run_elsewhere_is_refused(game, name, text, message):
    Image.new("RGB", (2, 2)).save(game.parent / "far.png")
    add(game, {name: text.replace("ABOVE", game.parent.as_posix()), "scores.txt": ""})
    with pytest.raises(UserError, match=message):
        shipped(game)


@pytest.mark.parametrize(
    ("lacking", "code", "said"),
    [
        ("tkinter", "", None),
        ("rapier3d", "", "rapier3d"),
        ("tkinter", "Player.start = lambda _: 1 / 0", "ZeroDiv"),
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in for a frozen program is a script")
def test_a_build_that_does_not_run_is_not_written(game, tmp_path, monkeypatch, lacking, code, said):
    def freeze(product, work):
        (program := work / "dist" / product.name).parent.mkdir()
        (script := work / "frozen.py").write_text(
            f"import sys\nsys.modules['{lacking}'] = None\n"
            f"from engine.shipping import start\nstart.GAME_FOLDER = '{game}'\nstart.run_if_child()"
        )
        program.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, str(script)])} "$@"')
        program.chmod(0o755)
        return program.parent

    system = "from engine import LevelSystem, SceneGame\nclass Player(LevelSystem): pass\n"
    add(
        game,
        {"bare.py": f"{system}{code}\nGAME = SceneGame('bare.yaml', Player)", "bare.yaml": "entities: {}"},
    )
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setattr(build, "_freeze", freeze)
    with pytest.raises(UserError, match=f"(?s)does not run.*{said}") if said else nullcontext():
        build.build(Product("Hunt", "", "", script="bare.py"), tmp_path / "out.zip")
    assert (tmp_path / "out.zip").exists() == (not said)


def test_any_title_names_a_program():
    titles = "Slug: The Garden?", "../..", "con", "Épée 2.0"
    assert [*map(program_name, titles)] == ["Slug The Garden", "Game", "con Game", "Épée 2 0"]


def test_without_pyinstaller_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    with pytest.raises(UserError, match="pip install pyinstaller"):
        tools.check_tools()


def test_a_frozen_game_that_is_started_as_a_helper_runs_the_helper_and_not_the_game(game):
    # A frozen program gets its helper's arguments itself, just as a script does here.
    # The mixer's process starts a helper of its own.
    nested = (
        "from engine.audio.subprocesses import start_child\nprint(start_child('this').communicate()[0][:7])"
    )
    add(game, {"helper.py": nested})
    command = [sys.executable, game / "game.py", "-P", "-m", "helper"]
    assert subprocess.run(command, capture_output=True, text=True, timeout=60).stdout == "b'The Zen'\n"


def test_a_program_that_ignored_a_helpers_arguments_starts_no_more_copies(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["Game", "-P", "-m", "engine.audio.clip_worker"])
    with pytest.raises(OSError, match="itself a helper"):
        start_child("engine.audio.clip_worker")
