"""A pitch and what came of it, as a GIF."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from beanball.content import Content
from beanball.derby import Derby, InputSource
from beanball.view.derby_view import DerbyView
from beanball.view.pictures import save_picture
from components.at_bat import Phase
from components.hit_flight import HitFlight
from engine import QUALITIES, Offscreen
from rules.setup import RoundSetup

GIF_SIZE = (512, 288)
_FRAME_MS = 50
_LEAD_IN_S = 0.6
_FLIGHT_SPEED = 2.0
"""The long middle of a flight is hurried, which keeps the file small."""
_ROUND_A_TURN_S = -0.2, 0.6
"""It is not hurried from a little before a split or a redirection until a little after."""


def export_gif(
    content: Content,
    setup: RoundSetup,
    source: InputSource,
    pitch_number: int,
    out: Path,
    size: tuple[int, int] | None = None,
) -> None:
    """Renders one pitch of a round to a GIF.

    Raises UserError if there is no GL, or the file cannot be written.
    """
    size = size or GIF_SIZE
    frames = list(_frames(content, setup, source, pitch_number, size))
    # One palette for all frames stops still areas from shimmering, and lets them be stored once.
    sample = frames[:: max(len(frames) // 12, 1)]
    sheet = Image.new("RGB", (size[0], size[1] * len(sample)))
    for index, frame in enumerate(sample):
        sheet.paste(frame, (0, size[1] * index))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    save_picture(first, out, format="GIF", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)


def _frames(
    content: Content, setup: RoundSetup, source: InputSource, number: int, size: tuple[int, int]
) -> Iterator[Image.Image]:
    # Drawing at twice the size smooths edges more cheaply than multisampling does on software GL.
    with (
        Derby(content, setup, source) as derby,
        Offscreen((2 * size[0], 2 * size[1]), QUALITIES["low"]) as screen,
    ):
        view, at_bat, step = DerbyView(content, derby), derby.at_bat, _FRAME_MS / 1000
        view.prompts = False
        while not derby.over and (at_bat.pitch.number, at_bat.time) < (number, -_LEAD_IN_S):
            derby.step(step)
        while True:
            view.draw(screen.renderer, screen.target)
            yield screen.image().reduce(2)
            cruising = at_bat.phase is Phase.FLIGHT and 0.6 < at_bat.phase_time < at_bat.phase_length - 0.4
            derby.step(step * (_FLIGHT_SPEED if cruising and not _near_a_turn(derby) else 1))
            if at_bat.pitch.number > number or at_bat.phase in (Phase.REPLAY, Phase.OVER):
                return


def _near_a_turn(derby: Derby) -> bool:
    hit, (before, after) = derby.ball[HitFlight], _ROUND_A_TURN_S
    turns = (turn for ball in hit.flight.balls for turn in ball.turns) if hit.flight else ()
    return any(before < derby.at_bat.time - hit.start - turn.time < after for turn in turns)
