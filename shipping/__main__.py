"""`python -m shipping` builds the download for this platform, in `dist/`."""

import shutil
import subprocess
import sys

import PyInstaller.__main__

from beanball.app.icon import icon_picture
from shipping.project import GAME, ROOT, VERSION, WORK, ZIP


def build() -> None:
    built, spec = WORK / "built", ROOT / "shipping" / "beanball.spec"
    print(f"Building {ZIP.name}. It takes a few minutes.", flush=True)
    shutil.rmtree(built, ignore_errors=True)
    PyInstaller.__main__.run([str(spec), f"--workpath={WORK}", f"--distpath={built}", "--log-level=WARN"])

    folder = built / GAME
    if sys.platform == "darwin":  # the bundle holds a copy of the whole folder
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(built / f"{GAME}.app", folder)
    elif sys.platform == "linux":
        icon_picture().save(folder / "icon.png")
    shutil.copy(WORK / "LICENCES.txt", folder)
    readme = (ROOT / "shipping" / "README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(readme.format(version=VERSION), encoding="utf-8")

    ZIP.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":  # a bundle's links must stay links, or its signature breaks
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, ZIP], check=True)
    else:
        shutil.make_archive(str(ZIP.with_suffix("")), "zip", built, GAME)
    print(f"Built {ZIP} ({ZIP.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    build()
