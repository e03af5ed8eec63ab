"""Runs benchmarks, each in a fresh process, and prints their figures as one table."""

import importlib
import os
import pkgutil
import platform
import re
import tempfile
from pathlib import Path

from benchmarks._tools import apart
from engine.errors import UserError, unknown


def _hardware() -> str:
    from engine.render.context import headless_context

    listing = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", listing.read_text()) if listing.exists() else None
    return (
        f"{model[1] if model else platform.processor() or platform.machine()}, {os.cpu_count()} cores; "
        f"{headless_context().info['GL_RENDERER']}; {platform.system()}; Python {platform.python_version()}"
    )


def _measure(name: str) -> list[tuple[str, str]]:
    try:
        rows: list[tuple[str, str]] = importlib.import_module(f"benchmarks.{name}").measure()
    except UserError as error:
        return [("Not measured", str(error))]
    return rows


def main(names: list[str]) -> None:
    known = [each.name for each in pkgutil.iter_modules([str(Path(__file__).parent)]) if each.name[0] != "_"]
    if stranger := next((name for name in names if name not in known), None):
        raise UserError(unknown("benchmark", stranger, known))
    print(f"{_hardware()}\n\n| Benchmark | Measure | Figure |\n|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEANBALL_HOME"] = home
        for name in names or known:
            for what, figure in apart(_measure, name):
                print(f"| {name} | {what} | {figure} |", flush=True)
