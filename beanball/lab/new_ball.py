"""Writes the two files of a ball that works at once."""

import colorsys
import keyword
import re
import zlib
from collections.abc import Sequence
from pathlib import Path

from beanball.mods.folders import CHECKOUT, destination, mods_flag
from components.balls import LONGEST_LABEL
from engine import UserError, to_id

_COMPONENT = '''\
"""A ball that hops on its way to the plate."""

from components.balls import SpecialBall
from engine.values import Color, Length, rgb


class {kind}(SpecialBall):
    label: str = "{label}"
    tint: Color = rgb("{tint}")
    cue_pitch: float = 1.0
    hop: Length = 0.4
    """How high it hops, in metres."""
'''

_SYSTEM = '''\
"""Hops the ball. Override any other hooks of BallSystem that it needs."""

import math

from components.balls.{module} import {kind}
from rules.maths import Vec3
from rules.pitch import Throw
from systems.balls import BallSystem


class {kind}System(BallSystem[{kind}]):
    def path(self, position: Vec3, s: float, u: float, throw: Throw) -> Vec3:
        # The hop is nothing at the hand (u = 0) and the plate (u = 1), so the pitch still finds its target.
        x, y, z = position
        return x, y + self.ball.hop * math.sin(2 * math.pi * u) ** 2, z
'''


def write_ball(name: str, folder: Path | None, mods: Sequence[Path]) -> str:
    """Returns what to tell the author. Raises UserError, having written nothing."""
    ball = to_id(name)
    module = ball.replace("-", "_")
    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", ball) or len(ball) > LONGEST_LABEL:
        raise UserError(
            f"'{name}' cannot be a ball's id, since it names Python files: "
            f"use up to {LONGEST_LABEL} of a-z, 0-9 and hyphens, starting with a letter"
        )
    if keyword.iskeyword(module):
        raise UserError(f"'{name}' is a Python keyword, so it cannot name a ball's files; try '{ball}-ball'")
    folder = destination(folder, mods)
    places = [Path(part, "balls", f"{module}.py") for part in ("components", "systems")]
    for file in (root / place for root in (folder, CHECKOUT, *mods) for place in places):
        if file.exists():
            raise UserError(f"the ball id '{ball}' is already taken by {file}")

    label = ball.replace("-", " ").title()
    kind = label.replace(" ", "")
    if keyword.iskeyword(kind) or re.search(rf"import .*\b{kind}(System)?\b", _COMPONENT + _SYSTEM):
        kind = f"The{kind}"
    files = [folder / place for place in places]
    for file, template in zip(files, (_COMPONENT, _SYSTEM), strict=True):
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(template.format(kind=kind, label=label, module=module, tint=_tint(ball)), "utf-8")
        except OSError as error:
            for written in filter(Path.is_file, files):
                written.unlink()
            raise UserError(f"cannot write {file}: {error.strerror}") from None
    command = f"beanball {mods_flag(folder)}"
    return "\n".join(
        [
            *(f"Wrote {file}" for file in files),
            f"Play it:  {command}play --force-ball {ball}",
            f"Test it:  {command}lab check-ball {ball}",
        ]
    )


def _tint(ball: str) -> str:
    """A bright colour that differs from ball to ball."""
    hue = zlib.crc32(ball.encode()) % 360 / 360
    return "#" + bytes(round(share * 255) for share in colorsys.hsv_to_rgb(hue, 0.75, 1)).hex()
