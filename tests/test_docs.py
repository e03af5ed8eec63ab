"""The docs' code runs, and their links lead somewhere."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from beanball.mods.folders import CHECKOUT
from engine import Animation, SceneGame

DOCS = CHECKOUT / "docs"


def blocks(page):
    return re.findall(r"```(\w+)\n(.*?)```", (DOCS / page).read_text("utf-8"), re.S)


@pytest.mark.parametrize(
    ("page", "said", "picture"),
    [
        ("ball-tutorial.md", "yo-yo keeps the contract", "yo-yo.png"),
        ("../README.md", "a mod was loaded", None),
        ("mods.md", "No errors in 2 files", None),
        ("plugins.md", "No errors in 1 file", None),
        ("short-games.md", "Moonshot: a score of", None),
        ("park-tutorial.md", "No errors in 2 files", "harbour.png"),
    ],
)
def test_a_tutorial_works_word_for_word(page, said, picture, cli, tmp_path, monkeypatch, photographer):
    photographer()
    monkeypatch.chdir(tmp_path)
    printed = ""
    for language, text in blocks(page):
        if language != "sh":
            file = Path(text.splitlines()[0].removeprefix("# "))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
            continue
        for program, *words in map(shlex.split, text.splitlines()):
            if program == "beanball" and "edit" not in words:
                done = cli(*words, *("--headless", "--autoplay", "good") * ("play" in words))
                assert (done.returncode, done.stderr) == (0, ""), words
                printed += done.stdout
    assert said in printed
    assert picture is None or Path(picture).stat().st_size > 10_000


def test_the_engines_examples_run(capsys, tmp_path):
    for index, (language, text) in enumerate(blocks("engine.md")):
        if language == "yaml":
            (file := tmp_path / f"{index}.yaml").write_text(text, "utf-8")
            with SceneGame(file).test(fps=10) as puppet:
                for _, (animation,) in puppet.world.query(Animation):
                    animation.play("open")
                puppet.wait(0.5)
        elif "with World()" in text:
            exec(text, {"__name__": __name__})
    assert capsys.readouterr().out == "Tree/Apple landed\n"


@pytest.mark.parametrize(
    "page", [CHECKOUT / "README.md", *sorted(DOCS.glob("*.md"))], ids=lambda page: page.name
)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    for name, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert heading in [each.lower().replace(" ", "-") for each in headings], (name, heading)


@pytest.mark.parametrize("page", ["api.md", "hooks.md", "components.md"])
def test_a_generated_reference_is_current(page):
    pages = runpy.run_path(str(DOCS / "make_reference.py"))["PAGES"]
    assert (DOCS / page).read_text("utf-8") == pages[page](), "run docs/make_reference.py"


def test_the_reference_describes_a_field_type_in_its_own_words():
    page = (DOCS / "api.md").read_text("utf-8")
    assert "| `Length` | A field in metres." in page and "| `Vec2` | A field of two lengths. |" in page
    assert "(*args, **kwargs)" not in page


def test_the_reference_gives_every_name_a_purpose():
    assert re.findall(r"(?m)^.*\|  \|$", (DOCS / "api.md").read_text("utf-8")) == []
