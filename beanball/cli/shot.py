"""`beanball shot`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from engine import UserError

_LARGEST_SIDE, _LARGEST_FRAME = 8192, 1920
_HIT_HELP = (
    "Draw a strip of a hit: grounder, liner, catch, pop-up, foul, wall, pole, home-run, long, target, "
    "a target's label, or MPH,LAUNCH,DIRECTION."
)


def shot(
    context: typer.Context,
    park: Annotated[str, typer.Argument(metavar="PARK", help="An id, or the path of a YAML file.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.png", help="The picture to write.")],
    camera: Annotated[str, typer.Option(metavar="NAME", help="batter, aerial or outfield.")] = "batter",
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="In pixels: 1280x720, or 480x270 for a strip's frames.")
    ] = None,
    quality: Annotated[str, typer.Option(metavar="Q", help="low, medium or high.")] = "high",
    at: Annotated[
        float, typer.Option(min=0, max=3600, help="Seconds that the park's things have moved for.")
    ] = 0,
    hit: Annotated[str | None, typer.Option(metavar="KIND", help=_HIT_HELP)] = None,
    ball: Annotated[
        str | None, typer.Option(metavar="ID", help="Draw a strip of this special ball, thrown and swung at.")
    ] = None,
    green: Annotated[bool, typer.Option("--green", help="Make that hit a GREEN, with its replay.")] = False,
    frames: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Frames in the strip.")] = 12,
) -> None:
    """Render a park, or a strip of frames of a hit or a special ball in it, with no window."""
    from beanball.content import Content
    from beanball.view.pictures import park_picture, save_picture
    from beanball.view.strip import ball_strip, hit_strip
    from engine import to_id
    from engine.render.quality import quality_named

    level = quality_named(to_id(quality))
    if ball is not None:
        pixels = _size(size or "640x360", _LARGEST_FRAME)
        picture = ball_strip(Content(context.obj), park, ball, green, frames, pixels, level)
    elif hit is None:
        pixels = _size(size or "1280x720", _LARGEST_SIDE)
        picture = park_picture(Content(context.obj), park, camera, pixels, level, at)
    else:
        pixels = _size(size or "480x270", _LARGEST_FRAME)
        picture = hit_strip(Content(context.obj), park, hit, green, frames, pixels, level)
    save_picture(picture, out)


def _size(text: str, largest: int) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    if match is None or not all(1 <= int(side) <= largest for side in match.groups()):
        raise UserError(f"--size should be like 1280x720, with sides from 1 to {largest}, not '{text}'")
    return int(match[1]), int(match[2])
