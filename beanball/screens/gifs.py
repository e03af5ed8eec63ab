"""Saving a home run as a GIF, from any game."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from beanball.app.shell import App
from beanball.modes.session import Session
from beanball.replay.file import REPLAY
from beanball.replay.timeline import timeline_of
from rules.maths import FOOT

FOLDER = "gifs"
"""In the user folder."""
_maker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="gifs")
"""One at a time. Python waits for those that are left when the game is closed."""
_under_way: set[Path] = set()


def save_gif(app: App, session: Session, index: int) -> None:
    """Starts on the home run at this place among the game's pitches. A notice says where it went."""
    from beanball.view.clip import GIF_SIZE
    from beanball.view.clip_job import ClipJob

    replay, folder = session.replay(), app.profile.folder
    hit = timeline_of(replay)[index].record.hit
    assert hit is not None
    name = f"{replay.played:%Y-%m-%d}-{replay.id[:6]}-pitch-{index + 1}-{hit.distance / FOOT:.0f}ft.gif"
    out, options, park_file = folder.path / FOLDER / name, app.content.options, session.park_file

    def make() -> None:
        try:
            problem = ClipJob(options, REPLAY.encode(replay), park_file, index, out, GIF_SIZE).run_apart()
            folder.tell(f"The GIF is not saved: {problem}" if problem else f"The GIF is in {out}")
        finally:
            _under_way.discard(out)

    if out.is_file():
        app.notify(f"That GIF is already in {out}")
        return
    app.notify("Making the GIF. You can carry on meanwhile.")
    if out not in _under_way:
        _under_way.add(out)
        _maker.submit(make)
