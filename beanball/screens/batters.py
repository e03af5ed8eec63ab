"""The choice of batter, which the title and every game's page share."""

from collections.abc import Callable

from beanball.app.shell import App
from beanball.content import Titles
from beanball.modes.unlocks import Unlocks
from beanball.screens.kit.choice import Choice
from rules.specs import BatterSpec


def chosen_batter(app: App) -> BatterSpec:
    batters, name = app.content.batters, app.settings.batter
    is_open = name in batters.ids and Unlocks(app.content, app.profile).batter(name).unlocked
    return batters.spec(name if is_open else None)


def batter_choice(app: App) -> Choice[str]:
    return among_batters(app, lambda: chosen_batter(app).id, lambda name: app.change_settings(batter=name))


def among_batters(app: App, get: Callable[[], str], put: Callable[[str], object]) -> Choice[str]:
    """A choice of those that the player has unlocked, and of the one that it starts at."""
    unlocks, first = Unlocks(app.content, app.profile), get()
    return Choice(
        Titles(app.content.batters), get, put, lambda name: name == first or unlocks.batter(name).unlocked
    )
