"""A hit as a strip of frames, from the swing to the next windup."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from beanball.content import Content
from beanball.derby import Derby, Recording, round_setup
from beanball.view.derby_view import DerbyView
from beanball.view.sample_hits import sample_hit
from components.at_bat import Phase
from engine import Offscreen, Quality
from rules.history import History
from rules.hooks import Hooks
from rules.inputs import Aim, Hold, Input, Press
from rules.maths import Vec2
from rules.play import Goal
from rules.setup import RoundSetup
from rules.swing import Hit, Swing, on_time_press

_COLUMNS = 4
_STEP_S = 1 / 20
_OFF_THE_SWEET_SPOT = 0.07
"""Metres along the bat that make a hit no GREEN."""
_SEEDS_TRIED = 100
_AFTER_CONTACT_S = 4


@dataclass(frozen=True)
class _Scripted(Hooks):
    """Makes any contact this hit."""

    hit: Hit

    def contact(self, hit: Hit, swing: Swing) -> Hit:
        return self.hit


def hit_strip(
    content: Content,
    park: str,
    hit: str,
    green: bool,
    frames: int,
    size: tuple[int, int],
    quality: Quality,
    ball: str | None = None,
    hold: Vec2 = (0, 0),
    past: History | None = None,
) -> Image.Image:
    """Renders a test hit as a strip of frames.

    `hit` is as `sample_hit` takes it, and `size` is one frame's. A GREEN's strip includes its replay.
    """
    setup, inputs = staged_hit(content, park, hit, green, ball, hold, past)
    with Derby(content, setup, Recording(inputs)) as rehearsal:
        DerbyView(content, rehearsal)  # its hit-stop takes time too
        times = list(_times_in_play(rehearsal))
    pictures = []
    with Derby(content, setup, Recording(inputs)) as derby, Offscreen(size, quality) as screen:
        view = DerbyView(content, derby)
        for index in range(frames):
            due = times[round((index + 0.5) / frames * (len(times) - 1)) if index else 0]
            while derby.world.time < due:
                derby.step(_STEP_S)
            view.draw(screen.renderer, screen.target)
            pictures.append(screen.image())
    return contact_sheet(pictures, min(frames, _COLUMNS), size)


def ball_strip(
    content: Content,
    park: str,
    ball: str,
    green: bool,
    frames: int,
    size: tuple[int, int],
    quality: Quality,
    past: History | None = None,
) -> Image.Image:
    """A third of the frames follow the pitch, and the rest a swing: on time, and a GREEN only if asked."""
    setup = _following(round_setup(content, park=park, forced_ball=ball), past)
    pitch = setup.umpire(content.effects, content.tuning).pitch(setup.first_pitch)
    (x, y), on_the_way = pitch.target, math.ceil(frames / 3)
    aim = Aim(pitch.number, -1.2, x if green else x - _OFF_THE_SWEET_SPOT, y)
    inputs = aim, Press(pitch.number, on_time_press(pitch, content.tuning.batting))
    times = [pitch.flight_s * 0.95 * (index + 1) / on_the_way for index in range(on_the_way)]
    after = frames - on_the_way
    times += (pitch.flight_s + _AFTER_CONTACT_S * ((index + 1) / after) ** 2 for index in range(after))
    pictures = []
    with (
        Derby(content, replace(setup, goal=Goal(pitches=1)), Recording(inputs)) as derby,
        Offscreen(size, quality) as screen,
    ):
        view = DerbyView(content, derby)
        for time in times:
            while (left := time - derby.at_bat.time) > 1e-6:
                derby.step(min(left, _STEP_S))
            view.draw(screen.renderer, screen.target)
            pictures.append(screen.image())
    return contact_sheet(pictures, min(frames, _COLUMNS), size)


def staged_hit(
    content: Content,
    park: str,
    hit: str,
    green: bool,
    ball: str | None = None,
    hold: Vec2 = (0, 0),
    past: History | None = None,
) -> tuple[RoundSetup, list[Input]]:
    """Makes a round, and the inputs that make its first pitch that hit.

    The hit is chosen for a plain ball. A special `ball` leaves the bat just as that would, after the
    `past` plays.
    """
    for seed in range(_SEEDS_TRIED):
        setup = round_setup(content, park=park, seed=seed)
        with Derby(content, setup, Recording([])) as derby:
            pitch = derby.at_bat.pitch
            if not pitch.effects or seed == _SEEDS_TRIED - 1:  # a special ball might push the hit
                wanted = sample_hit(derby, hit, (*pitch.target, 0))
                break
    if ball is not None:
        setup = _following(round_setup(content, park=park, seed=seed, forced_ball=ball), past)
        pitch = setup.umpire(content.effects, content.tuning).pitch(setup.first_pitch)
        wanted = replace(wanted, origin=(*pitch.target, 0))
    x, y = pitch.target
    aim = Aim(pitch.number, -1.2, x if green else x - _OFF_THE_SWEET_SPOT, y)
    press = Press(pitch.number, on_time_press(pitch, content.tuning.batting))
    keys = [Hold(pitch.number, 0, *hold)] if any(hold) else []
    return replace(setup, hooks=(_Scripted(wanted),)), [aim, *keys, press]


def contact_sheet(pictures: Sequence[Image.Image], columns: int, size: tuple[int, int]) -> Image.Image:
    """Pictures in rows, each at `size`."""
    sheet = Image.new("RGB", (size[0] * columns, size[1] * math.ceil(len(pictures) / columns)), "#1d2448")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(picture.resize(size, Image.Resampling.LANCZOS), (column * size[0], row * size[1]))
    return sheet


def _following(setup: RoundSetup, past: History | None) -> RoundSetup:
    return replace(setup, history=past, first_pitch=len(past.this_round) + 1) if past else setup


def _times_in_play(derby: Derby) -> Iterator[float]:
    """The world's time at each step from the contact until the play is over."""
    while True:
        derby.step(_STEP_S)
        if derby.at_bat.pitch.number > derby.at_bat.setup.first_pitch or derby.at_bat.phase is Phase.OVER:
            return
        if derby.at_bat.play is not None:
            yield derby.world.time
