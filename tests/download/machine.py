"""A player's machine, with a download unzipped on it and no Python: this Linux, or a Wine drive."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from tests.desktop import Desktop

_STORE = Path(
    os.environ.get("BEANBALL_WINDOWS")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "beanball-windows")
)


class Linux(Desktop):
    suffix = ""

    def __init__(self, download, folder, sound):
        super().__init__()
        self.work, self.home, self.game = folder, folder / "saves", folder / "Beanball"
        self.variables = sound.variables | {"BEANBALL_HOME": self.path(self.home), "HOME": str(folder)}
        with zipfile.ZipFile(download) as archive:
            for member in archive.infolist():
                Path(archive.extract(member, folder)).chmod(member.external_attr >> 16)  # as a desktop does

    @property
    def environment(self):
        return {"DISPLAY": self.display, "LANG": "C.UTF-8", "PATH": "/usr/bin:/bin"} | self.variables

    def path(self, file):
        return str(file)

    def console(self, *arguments, starter=()):
        """Runs `beanball-console` to a good end, and returns what it printed."""
        command = [*starter, self.game / f"beanball-console{self.suffix}", *map(str, arguments)]
        options = {"env": self.environment, "cwd": self.work, "input": b"", "timeout": 300}
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        assert done.returncode == 0, done.stdout.decode(errors="replace")
        return done.stdout.decode(errors="replace")

    def double_click(self, *dropped, starter=()):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        program = self.game / f"Beanball{self.suffix}"
        return self.launch(*starter, program, *map(self.path, dropped), cwd="/", **nowhere)


class Wine(Linux):
    """It has a drive of its own, so it can run beside `.ci/windows`, which must have run once."""

    suffix = ".exe"

    def __init__(self, download, folder, sound):
        super().__init__(download, folder, sound)
        self.variables |= {
            "WINEPREFIX": str(_STORE / "players-drive"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winedbg.exe,winemenubuilder.exe,winealsa.drv=",
        }
        for name in ("ucrtbase.dll", "bcryptprimitives.dll"):  # which Windows has, and Wine 8 lacks
            shutil.copy(next(_STORE.glob(f"python-*/{name}")), self.game)
        if not (_STORE / "players-drive").exists():
            self.run("wine", "winecfg", "-v", "win10")

    def __exit__(self, *_):
        subprocess.run(["wineserver", "--kill"], env=self.environment)
        super().__exit__()

    def window(self):
        """Wine takes its time to start."""
        return super().window(seconds=300)

    def path(self, file):
        return "Z:" + str(file).replace("/", "\\")

    def console(self, *arguments):
        return super().console(*arguments, starter=["wine"])

    def double_click(self, *dropped):
        """`start` opens it as Explorer does, with no standard streams."""
        return super().double_click(*dropped, starter=["wine", "start", "/wait", "/unix"])
