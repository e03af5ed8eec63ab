"""Installs the last commit in each way that Python's users do, and plays it. It needs uv.

Its name keeps it out of the suite. Run it by name: `pytest tests/download/try_installs.py`.
"""

import json
import subprocess
import sys

import pytest

from engine.shipping.product import ROOT, VERSION


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def installed(folder, source):
    run("uv", "venv", "--quiet", "--no-project", "venv", cwd=folder)
    run("uv", "pip", "install", "--quiet", "--python", "venv", source, cwd=folder)
    return [folder / "venv/bin/beanball"]


def from_a_wheel(folder, clone):
    run("uv", "build", "--quiet", "--out-dir", folder, cwd=clone)  # by way of the sdist
    return installed(folder, folder / f"beanball-{VERSION}-py3-none-any.whl")


def from_a_git_url(folder, clone):
    return installed(folder, f"git+{clone.as_uri()}")


def as_the_readme_says(folder, clone):
    run(sys.executable, "run.py", "pytest", "-n", "auto", "-q", "tests/rules/test_play.py", cwd=clone)
    return [sys.executable, clone / "run.py", "beanball"]


@pytest.mark.parametrize("install", [from_a_wheel, from_a_git_url, as_the_readme_says])
def test_it_plays_from_any_folder(install, desktop, tmp_path):
    run("git", "clone", "--quiet", ROOT, clone := tmp_path / "clone", cwd=tmp_path)
    beanball = install(tmp_path, clone)
    # A folder whose own files must not be taken for the game's.
    (elsewhere := tmp_path / "Zoë's folder" / "engine").mkdir(parents=True)
    (elsewhere / "__init__.py").write_text("raise SystemExit('the wrong engine')")

    def answer(*arguments):
        game = desktop.launch(*beanball, *arguments, "--json", cwd=elsewhere.parent, stdout=subprocess.PIPE)
        if "play" in arguments:
            desktop.xdotool("windowsize", desktop.window(), 320, 180)  # so that software GL keeps up
        printed, _ = game.communicate(timeout=300)
        assert game.returncode == 0
        return json.loads(printed)

    assert answer("doctor")["system"]["detail"].startswith(f"Beanball {VERSION},")
    patient = "--set", "pacing.stall_s=5"  # or a busy machine would never get a pitch thrown
    assert (
        answer(*patient, "play", "--autoplay", "casual", "--seed", 1, "--pitches", 1, "--fps", 5)["pitches"]
        == 1
    )
