"""Where the title's buttons lead."""

from collections.abc import Callable

from beanball.app.shell import App
from beanball.games.daily.screens import DailyPage
from beanball.games.drill.screens.menu import DrillsPage
from beanball.games.party.screens.menu import PartyPage
from beanball.menus import setup
from beanball.menus.mods.page import ModsPage
from beanball.menus.records import RecordsPage
from beanball.menus.run import RunPage
from beanball.modes.run_file import CLASSIC, TOUR, added_runs
from beanball.screens.backdrop import Backdrop
from beanball.screens.kit.form import Form
from beanball.screens.settings import SettingsPage
from engine import Screen


def _more_runs(app: App, backdrop: Backdrop) -> Form:
    """Leads to the runs that mods add. A broken one says what is wrong when it is chosen."""
    runs = added_runs(app.content)
    if len(runs) == 1:
        return RunPage(app, backdrop, runs[0])
    form = Form(app, "MORE RUNS")
    names = {run: run.replace("-", " ").upper() for run in runs}
    form.pick("RUN", "run", names)
    form.menu.focus = form.button(
        "CHOOSE", lambda: app.director.replace(RunPage(app, backdrop, form.picked["run"])), "trophy"
    )
    form.button("BACK", form.back, "left")
    return form


PAGES: dict[str, Callable[[App, Backdrop], Screen]] = {
    "tour": lambda app, backdrop: RunPage(app, backdrop, TOUR),
    "run": lambda app, backdrop: RunPage(app, backdrop, CLASSIC),
    "more": _more_runs,
    "daily": DailyPage,
    "quick": setup.QuickPage,
    "cage": setup.CagePage,
    "drills": lambda app, _: DrillsPage(app),
    "party": PartyPage,
    "mods": ModsPage,
    "records": lambda app, _: RecordsPage(app),
    "settings": lambda app, _: SettingsPage(app),
}
"""By the button's command."""
