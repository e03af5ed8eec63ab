"""Python's time a frame, and in the longest frame of a contact, against the latest release's."""

from statistics import median

from benchmarks._release import taking_turns

_PARKS = ("sandlot-field", "windy-city-yard", "midnight-yard")
_TURNS, _FRAMES = 30, 60
"""Half a minute in each park, a second at a time."""
_BEFORE, _AFTER = 2, 2
"""A contact's work is spread from the sparks, before its signal, to the card that goes up after it."""

_PLAY = """
import atexit, gc, tempfile, time
from contextlib import ExitStack
from pathlib import Path
from beanball.app.shell import App
from beanball.content import Content
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.storage.profile import Profile
from components.signals import CONTACT
from engine.platform.garbage import Collector
from engine.platform.virtual import VirtualWindow

content, stack, struck = Content(), ExitStack(), []
atexit.register(stack.close)
collector = stack.enter_context(Collector())
profile = stack.enter_context(Profile(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
app = stack.enter_context(App(VirtualWindow((1280, 720), draws=True), content, profile))
app.change_settings(quality="low")

def turn(park, frames):
    if park:
        session = cage(content, profile, park=park, pitcher=content.parks.spec(park).boss, seed=1)
        app.director.reset(Flow(app, session, card=False, autoplay="pro"))
        app.frame()
        app.director.top.derby.world.signals.connect(CONTACT, struck.append)
        collector.after_frame()
    times = []
    for _ in range(frames):
        app.window.wait(1 / 60)
        struck.clear()
        start = time.thread_time()
        app.update()
        app.draw()
        times.append((time.thread_time() - start, bool(struck)))
        collector.after_frame()
    return times
"""


def _row(what: str, then: float, now: float) -> tuple[str, str]:
    return what, f"{now / then:.2f} times the release's: {now * 1000:.3g} ms against {then * 1000:.3g}"


def measure() -> list[tuple[str, str]]:
    """CPU time while a bot hits home runs, with the rasteriser off."""
    rows, contacts = [], ([], [])
    with taking_turns(_PLAY, GALLIUM_NOOP="1") as both:
        for park in _PARKS:
            turns = [both(None if number else park, _FRAMES) for number in range(_TURNS)]
            sides = [[frame for turn in side for frame in turn] for side in zip(*turns, strict=True)]
            rows.append(
                _row(f"Python a frame, {park}: median", *(median(s for s, _ in each) for each in sides))
            )
            for found, side in zip(contacts, sides, strict=True):
                around = (
                    side[at - _BEFORE : at + _AFTER + 1] for at, (_, struck) in enumerate(side) if struck
                )
                found += [max(frames)[0] for frames in around]
    rows.append(
        _row(f"The longest frame of each of {len(contacts[1])} contacts: median", *map(median, contacts))
    )
    return [*rows, _row("The worst of them", *map(max, contacts))]
