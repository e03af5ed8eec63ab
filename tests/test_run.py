"""The README's commands. `.ci/debian` tries them in full, on a Python with no pip."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from beanball.mods.folders import CHECKOUT

pytestmark = pytest.mark.platform

STAND_IN = {
    "uv.py": "import sys\ndef main():\n    print(*sys.argv[1:], sep='|')\n    return 7\n",
    "uv-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: uv\nVersion: 1\n",
    "uv-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "uv-1.dist-info/entry_points.txt": "[console_scripts]\nuv = uv:main\n",
    "uv-1.dist-info/RECORD": "",
}


def test_uv_is_installed_in_the_clone_once_and_given_the_command(tmp_path):
    (clone := tmp_path / "Zoë's clone").mkdir()
    shutil.copy(CHECKOUT / "run.py", clone)
    with zipfile.ZipFile(wheel := tmp_path / "uv-1-py3-none-any.whl", "w") as archive:
        for name, text in STAND_IN.items():
            archive.writestr(name, text)
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    environment |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": tmp_path.as_uri(), "PIP_CONFIG_FILE": os.devnull}

    def run(*words):
        done = subprocess.run(
            [sys.executable, clone / "run.py", *words], env=environment, capture_output=True
        )
        assert done.returncode == 7, done.stderr
        return done.stdout.decode(errors="replace").strip().split("|")

    first = run("beanball", "two words")
    assert first[:2] + first[3:] == ["run", "--project", "--python", sys.executable, "beanball", "two words"]
    wheel.unlink()
    assert run("uv", "build") == ["build"]


def test_the_readme_starts_both_commands_with_it():
    lines = (CHECKOUT / "README.md").read_text("utf-8").splitlines()
    commands = [line.split()[:3] for line in lines if line.endswith(("# play", "# test"))]
    assert commands == [["python3", "run.py", "beanball"], ["python3", "run.py", "pytest"]]
