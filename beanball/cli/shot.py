"""`beanball shot`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from engine.errors import UserError

_LARGEST_SIDE = 8192


def shot(
    context: typer.Context,
    park: Annotated[str, typer.Argument(metavar="PARK", help="An id, or the path of a YAML file.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.png", help="The picture to write.")],
    camera: Annotated[str, typer.Option(metavar="NAME", help="batter, aerial or outfield.")] = "batter",
    size: Annotated[str, typer.Option(metavar="WxH", help="In pixels.")] = "1280x720",
    quality: Annotated[str, typer.Option(metavar="Q", help="low, medium or high.")] = "high",
    at: Annotated[
        float, typer.Option(min=0, max=3600, help="Seconds that the park's things have moved for.")
    ] = 0,
) -> None:
    """Render a park with no window."""
    from beanball.content import Content
    from beanball.view.pictures import park_picture, save_picture
    from engine.render.quality import quality_named
    from engine.values import to_id

    pixels, level = _size(size), quality_named(to_id(quality))
    save_picture(park_picture(Content(context.obj), park, camera, pixels, level, at), out)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    if match is None or not all(1 <= int(side) <= _LARGEST_SIDE for side in match.groups()):
        raise UserError(f"--size should be like 1280x720, with sides from 1 to {_LARGEST_SIDE}, not '{text}'")
    return int(match[1]), int(match[2])
