"""Tables, JSON and progress bars for the commands."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager


def print_json(value: object) -> None:
    print(json.dumps(value, allow_nan=False))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], text_columns: int = 0) -> None:
    """The first `text_columns` align left and the rest right. No cell is wrapped or cut."""
    lines = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = (
            cell.ljust(width) if column < text_columns else cell.rjust(width)
            for column, (cell, width) in enumerate(zip(line, widths, strict=True))
        )
        print("  ".join(cells).rstrip())


def print_facts(title: str, facts: Mapping[str, str]) -> None:
    print(title)
    for name, fact in facts.items():
        print(f"  {name.ljust(max(map(len, facts)))}  {fact}")


@contextmanager
def progress_bar(what: str, total: int, long: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with each amount done. The bar shows on a terminal, from `long` items up."""
    if total < long or not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done: bar.advance(task, done)
