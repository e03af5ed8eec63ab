"""The look that the game's charts share, and writing one to a file."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties

from beanball.charts.fonts import add_fallbacks, default_families
from engine import UserError
from engine.files.atomic import write_atomically

PAGE, PANEL, LINE, INK, FAINT = "#151a30", "#1f2645", "#39436e", "#f6f3ea", "#a9b1d3"
STYLE: Any = {
    "figure.facecolor": PAGE,
    "axes.facecolor": PANEL,
    "axes.edgecolor": PANEL,
    "axes.labelcolor": FAINT,
    "axes.axisbelow": True,
    "grid.color": LINE,
    "text.color": INK,
    "text.parse_math": False,
    "xtick.color": FAINT,
    "ytick.color": FAINT,
    "xtick.major.size": 0,
    "ytick.major.size": 0,
    "font.size": 11,
}
_FORMATS = (".png", ".svg", ".pdf")


def title_font(size: int) -> FontProperties:
    """The game's own font."""
    return FontProperties(family=default_families(), weight="bold", size=size)


def heading(axes: Axes, title: str, note: str = "") -> None:
    axes.set_title(title, loc="left", fontproperties=title_font(17), pad=9)
    axes.set_title(note, loc="right", size=11.5, pad=10)


def check_chart_path(path: Path) -> None:
    """Checks before the work that a chart could be written there. Raises UserError if not."""
    if path.suffix.lower() not in _FORMATS:
        raise UserError(f"cannot write '{path}': a chart's name must end in {', '.join(_FORMATS)}")
    if not path.parent.is_dir():
        raise UserError(f"cannot write '{path}': there is no folder '{path.parent}'")


def save_chart(figure: Figure, path: Path) -> None:
    """Writes a chart atomically. Raises UserError if the file can't be written."""
    check_chart_path(path)
    data = BytesIO()
    with rc_context(STYLE), warnings.catch_warnings():
        add_fallbacks(figure)
        warnings.filterwarnings("ignore", "Glyph .* missing")  # that has warned of it, more plainly
        figure.savefig(data, format=path.suffix[1:].lower())
    try:
        write_atomically(path, data.getvalue())
    except OSError as error:
        raise UserError(f"cannot write '{path}': {error.strerror}") from None


@contextmanager
def chart(path: Path, title: str, subtitle: str) -> Iterator[Figure]:
    """A titled page to draw on, which is then saved."""
    with rc_context(STYLE):
        figure = Figure(figsize=(14, 8.4), dpi=100)
        figure.text(0.05, 0.925, title, fontproperties=title_font(30))
        figure.text(0.05, 0.887, subtitle, color=FAINT, size=12)
        yield figure
        save_chart(figure, path)
