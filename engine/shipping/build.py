"""Freezes a product with PyInstaller, and zips it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.errors import UserError
from engine.files.atomic import replacing
from engine.shipping import contents, labels
from engine.shipping.licences import licences
from engine.shipping.product import DERBY_PACKAGES, ENGINE_PACKAGES, Product

_TRIAL_S = 300


def build(product: Product, out: Path) -> None:
    """Writes a download for this platform. `out` is replaced only by one that runs. Raises UserError."""
    print(f"Building {out.name}. It may take a few minutes.", flush=True)
    out.parent.mkdir(parents=True, exist_ok=True)
    with replacing(out) as file, TemporaryDirectory(prefix="ship-", ignore_cleanup_errors=True) as name:
        work = Path(name)
        folder, made = _freeze(product, work), work / "download.zip"
        if sys.platform == "darwin":  # a bundle's links must stay links, or its signature breaks
            subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, made], check=True)
        else:
            shutil.make_archive(str(made.with_suffix("")), "zip", folder.parent, folder.name)
        _try(product, folder)  # only now, so that nothing which the game writes is shipped
        with made.open("rb") as zipped:
            shutil.copyfileobj(zipped, file)
    print(f"Built {out} ({out.stat().st_size / 1e6:.0f} MB)")


def _freeze(product: Product, work: Path) -> Path:
    """Makes the folder that is to be zipped."""
    used = contents.libraries(product.requirements)
    licences(product, used, [])  # so that a missing one stops the build before its slow part
    files = contents.library_files(used)
    files.data |= contents.own_files(product, work / "own")
    # Linux's wheels need nothing that a desktop lacks. Elsewhere PyInstaller adds runtimes, or signs them.
    if sys.platform == "linux":
        files.data |= files.native
        files.native = {}
    packages = *ENGINE_PACKAGES, *DERBY_PACKAGES, *(name.split(".")[0] for name in files.modules)
    programs = filter(None, (product.name, product.console))
    order = {
        "name": product.name,
        "version": product.version,
        "programs": {program: labels.windows_version(product, program, work) for program in programs},
        "icon": labels.program_icon(product, work),
        "standard_modules": [*contents.standard_modules()],
        "excludes": sorted({*contents.LEFT_OUT_OF_PYTHON, *packages}),
        "modules": {**files.modules, **dict.fromkeys(files.namespaces, "-")},
        "native": files.native,
        "data": files.data,
    }
    (work / "order.json").write_text(json.dumps(order, default=str))
    (work / "start.py").write_text(product.start, "utf-8")
    _run_pyinstaller(work)

    folder = work / "dist" / product.name
    if sys.platform == "darwin":  # the bundle holds a copy of the whole folder
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(work / "dist" / f"{product.name}.app", folder)
    elif sys.platform == "linux" and product.icon:
        product.icon.save(folder / "icon.png")
    from_no_wheel = {*map(Path, json.loads((work / "binaries.json").read_bytes()))} - {*files.native.values()}
    (folder / "LICENCES.txt").write_text(licences(product, used, from_no_wheel), "utf-8")
    (folder / "README.txt").write_text(product.readme, "utf-8")
    return folder


def _try(product: Product, folder: Path) -> None:
    """Has the built program run `trial.py`. Raises UserError if it fails."""
    if sys.platform == "darwin":
        folder /= f"{product.name}.app/Contents/MacOS"
    for name in ("ucrtbase.dll", "bcryptprimitives.dll"):  # parts of Windows, which Wine gets from its Python
        if (library := Path(sys.base_prefix, name)).is_file():
            shutil.copy(library, folder)
    try:
        tried = subprocess.run(
            [folder / product.name, "-P", "-m", "engine.shipping.trial"],
            input=product.script.encode(),
            capture_output=True,
            timeout=_TRIAL_S,
            env=os.environ | {"BEANBALL_HOME": str(folder.parent / "home")},
        )
    except subprocess.TimeoutExpired:
        raise UserError(f"The built program hung for {_TRIAL_S} seconds, so no zip was written.") from None
    if tried.returncode:
        cause = tried.stderr.decode(errors="replace").strip() or f"It stopped with status {tried.returncode}."
        raise UserError(
            f"The built program does not run, so no zip was written:\n{cause}\n"
            "If it lacks one of the engine's libraries, install Beanball again. Its list may be out of date."
        )


def _run_pyinstaller(work: Path) -> None:
    """Runs it in a process of its own, which none of a game's modules have been loaded into."""
    spec = shutil.copy(Path(__file__).with_name("download.spec"), work)
    command = [sys.executable, "-P", "-m", "PyInstaller", str(spec), "--log-level=WARN"]
    if status := subprocess.run(command, cwd=work).returncode:
        raise UserError(
            f"PyInstaller stopped with status {status}, for the reason above. No zip was written."
        )
