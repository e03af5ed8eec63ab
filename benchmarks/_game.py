"""The whole game, with a bot at the plate."""

from pathlib import Path

from beanball.app.shell import App
from beanball.derby import Derby
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.screens.play import PlayScreen


def bat_in(app: App, park: str | Path) -> Derby:
    """Starts an endless round against the park's boss, and runs its first frame."""
    session = cage(app.content, app.profile, park=park, pitcher=app.content.parks.spec(park).boss, seed=1)
    app.director.reset(Flow(app, session, card=False, autoplay="pro"))
    app.frame()
    screen = app.director.top
    assert isinstance(screen, PlayScreen)
    return screen.derby
