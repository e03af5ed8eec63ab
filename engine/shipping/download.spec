# PyInstaller's recipe, for every platform. build.py runs it in a folder that holds `order.json`.
import json
import os
import sys
from pathlib import Path

# Every system has its own of these, and an old copy would break newer drivers. The last is Wine's stand-in.
THE_SYSTEMS_OWN = ("libgcc_s.", "libstdc++.", "libz.", "api-ms-win-", "ucrtbase.", "bcryptprimitives.")

order = json.loads(Path("order.json").read_bytes())
name = order["name"]

found = Analysis(
    [os.path.abspath("start.py")],
    binaries=[(source, os.path.dirname(path) or ".") for path, source in order["native"].items()],
    hiddenimports=order["standard_modules"],
    excludes=order["excludes"],
)
found.pure += [(module, source, "PYMODULE") for module, source in order["modules"].items()]
binaries = [each for each in found.binaries if not Path(each[0]).name.lower().startswith(THE_SYSTEMS_OWN)]
data = [*found.datas, *((path, source, "DATA") for path, source in order["data"].items())]
Path("binaries.json").write_text(json.dumps([source for _, source, kind in binaries if kind != "SYMLINK"]))

archive = PYZ(found.pure)
programs = [
    EXE(
        archive,
        found.scripts,
        name=program,
        console=program != name,
        icon=order["icon"],
        version=version_file,
        exclude_binaries=True,
        upx=False,
    )
    for program, version_file in order["programs"].items()
]
folder = COLLECT(*programs, binaries, data, name=name, upx=False, strip=sys.platform == "linux")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{name}.app",
        icon=order["icon"],
        version=order["version"],
        # With a console program in it, PyInstaller would make the bundle one with no Dock icon.
        info_plist={"CFBundleExecutable": name, "LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
