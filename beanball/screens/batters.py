"""The choice of batter, which the title and every game's page share."""

from beanball.app.shell import App
from beanball.modes.unlocks import Unlocks
from beanball.screens.kit.choice import Choice
from rules.specs import BatterSpec


def open_batters(app: App) -> list[str]:
    """The ids of those that the player has unlocked."""
    return [each.id for each in Unlocks(app.content, app.profile).batters if each.unlocked]


def chosen_batter(app: App) -> BatterSpec:
    batters, name = app.content.batters, app.settings.batter
    is_open = name in batters.ids and Unlocks(app.content, app.profile).batter(name).unlocked
    return batters.spec(name if is_open else None)


def batter_choice(app: App) -> Choice[str]:
    names = {
        name: app.content.batters.spec(name).name.upper()
        for name in open_batters(app) or [chosen_batter(app).id]
    }
    return Choice(names, lambda: chosen_batter(app).id, lambda name: app.change_settings(batter=name))
