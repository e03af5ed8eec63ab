# PyInstaller's recipe, for every platform. `python -m shipping` runs it.
import os
import sys
from pathlib import Path

from shipping import contents, labels
from shipping.licences import licences
from shipping.project import CONSOLE, GAME, PACKAGES, ROOT, VERSION, WORK

# Every system has its own of these, and an old copy would break newer drivers. The last is Wine's stand-in.
THE_SYSTEMS_OWN = ("libgcc_s.", "libstdc++.", "libz.", "api-ms-win-", "ucrtbase.", "bcryptprimitives.")

used = contents.libraries()
files = contents.library_files(used)
files.data |= contents.game_files(WORK / "game")
# Linux's wheels need nothing that a desktop lacks. Elsewhere PyInstaller finds their runtimes, or signs them.
if sys.platform == "linux":
    files.data |= files.native
    files.native = {}

found = Analysis(
    [str(ROOT / "shipping" / "start.py")],
    binaries=[(str(source), os.path.dirname(path) or ".") for path, source in files.native.items()],
    hiddenimports=list(contents.standard_modules()),
    excludes=sorted({*contents.LEFT_OUT_OF_PYTHON, *PACKAGES, *(name.split(".")[0] for name in files.modules)}),
)
found.pure += [(name, str(source), "PYMODULE") for name, source in files.modules.items()]
found.pure += [(name, "-", "PYMODULE") for name in files.namespaces]
binaries = [each for each in found.binaries if not Path(each[0]).name.lower().startswith(THE_SYSTEMS_OWN)]
data = [*found.datas, *((path, str(source), "DATA") for path, source in files.data.items())]

from_no_wheel = {Path(source) for _, source, kind in binaries if kind != "SYMLINK"} - {*files.native.values()}
(WORK / "LICENCES.txt").write_text(licences(used, from_no_wheel), encoding="utf-8")

archive = PYZ(found.pure)
icon = labels.program_icon(WORK)
programs = [
    EXE(
        archive,
        found.scripts,
        name=name,
        console=name == CONSOLE,
        icon=icon,
        version=labels.windows_version(name),
        exclude_binaries=True,
        upx=False,
    )
    for name in (GAME, CONSOLE)
]
folder = COLLECT(*programs, binaries, data, name=GAME, upx=False, strip=sys.platform == "linux")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{GAME}.app",
        icon=icon,
        version=VERSION,
        # With a console program in it, PyInstaller would make the bundle one with no Dock icon.
        info_plist={"CFBundleExecutable": GAME, "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
