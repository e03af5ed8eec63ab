"""`beanball shot`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from beanball.cli.author import SceneName, game_scene
from beanball.cli.options import After
from engine import UserError

_LARGEST_SIDE, _LARGEST_FRAME = 8192, 1920
_HIT_HELP = (
    "Draw a strip of a hit: grounder, liner, catch, pop-up, foul, wall, pole, home-run, long, target, "
    "a target's label, or MPH,LAUNCH,DIRECTION."
)


def shot(
    context: typer.Context,
    park: SceneName,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="OUT.png", help="The picture to write.")],
    camera: Annotated[
        str | None, typer.Option(metavar="NAME", help="batter, aerial, outfield, or a Camera's entity.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="WxH", help="In pixels: 1280x720, or 480x270 for a strip's frames.")
    ] = None,
    quality: Annotated[str, typer.Option(metavar="Q", help="low, medium or high.")] = "high",
    at: Annotated[float, typer.Option(min=0, max=3600, help="Seconds that its things have moved for.")] = 0,
    hit: Annotated[str | None, typer.Option(metavar="KIND", help=_HIT_HELP)] = None,
    ball: Annotated[
        str | None, typer.Option(metavar="ID", help="Draw a strip of this special ball, or --hit with it.")
    ] = None,
    hold: Annotated[str, typer.Option(metavar="KEYS", help="Steer that --hit with any of wasd.")] = "",
    after: After = 0,
    green: Annotated[bool, typer.Option("--green", help="Make that hit a GREEN, with its replay.")] = False,
    frames: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="Frames in the strip.")] = 12,
) -> None:
    """Render a scene, or a strip of frames of a hit or a special ball in a park, with no window."""
    from beanball.content import Content
    from beanball.lab.bench import after_hits, held_keys, lab_umpire
    from beanball.view.pictures import park_picture, save_picture
    from beanball.view.strip import ball_strip, hit_strip
    from engine import to_id
    from engine.render.quality import quality_named
    from engine.tools.shot import scene_picture

    level = quality_named(to_id(quality))
    if after and ball is None:
        raise UserError("--after plays earlier pitches of a special ball, so it needs --ball")
    game, file = game_scene(park)
    if game:
        if hit or ball:
            raise UserError(
                f"--hit and --ball are for the derby's parks, and this is a scene of {game.title}"
            )
        picture = scene_picture(game, file, camera, _size(size or "1280x720", _LARGEST_SIDE), level, at)
    elif ball is None and hit is None:
        pixels = _size(size or "1280x720", _LARGEST_SIDE)
        picture = park_picture(Content(context.obj), park, camera or "batter", pixels, level, at)
    else:
        pixels = _size(size or ("640x360" if hit is None else "480x270"), _LARGEST_FRAME)
        content, past = Content(context.obj), None
        if ball and after:
            past = after_hits(content, lab_umpire(content, park=park), [ball], after).setup.history
        if hit is not None:
            picture = hit_strip(content, park, hit, green, frames, pixels, level, ball, held_keys(hold), past)
        else:
            picture = ball_strip(content, park, ball or "", green, frames, pixels, level, past)
    save_picture(picture, out)


def _size(text: str, largest: int) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)
    if match is None or not all(1 <= int(side) <= largest for side in match.groups()):
        raise UserError(f"--size should be like 1280x720, with sides from 1 to {largest}, not '{text}'")
    return int(match[1]), int(match[2])
