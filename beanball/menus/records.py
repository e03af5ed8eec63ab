"""Career records, a player's own timing and aim, and their replays."""

from functools import partial
from pathlib import Path

from beanball.app.shell import App
from beanball.modes.installed import find_park
from beanball.modes.playback import Playback
from beanball.replay.file import load_replay
from beanball.replay.kept import kept_replays
from beanball.screens.flow import Flow
from beanball.screens.kit.form import Form
from beanball.screens.kit.table import table
from beanball.swinglog.habits import recent_habits
from beanball.view.habits import habits_chart
from components.palette import GOLD, MIST
from engine import SCROLLED, Box, Node, ScrollList, UserError
from rules.count import written
from rules.units import Units

_CAREER_COLUMNS = {
    "": 0.34,
    "WON": 0.13,
    "HOME RUNS": 0.14,
    "STREAK": 0.11,
    "LONGEST": 0.13,
    "BEST SCORE": 0.15,
}


def watch(app: App, file: Path) -> None:
    """Shows a replay file. Raises UserError if it is no replay that can be shown."""
    replay = load_replay(file)
    try:
        playback = Playback(app.content, replay, app.profile, find_park(app.content, replay, [file.parent]))
    except UserError as error:
        raise UserError(f"{file.name}: {error}") from None
    app.director.push(Flow(app, playback, once=True))


class RecordsPage(Form):
    """Shows the career, the latest swings and the kept replays."""

    place, width = "top", 860

    def __init__(self, app: App) -> None:
        super().__init__(app, "RECORDS")
        self.world.signals.connect(SCROLLED, self._list_replays)
        self.tabs({"CAREER": self._career, "SWINGS": self._swings, "REPLAYS": self._replays})

    def _career(self) -> None:
        career, units = self.app.profile.career.read(), Units(self.app.preferences.metric)
        whole, tiles = career.totals(), self.add("line", self.rows)
        for name, value in {
            "GAMES": f"{whole.games:,}",
            "WINS": f"{whole.wins:,}",
            "HOME RUNS": f"{whole.home_runs:,}",
            "GREENS": f"{whole.greens:,}",
            "LONGEST": units.distance(whole.longest_m),
            "BEST SCORE": written(whole.best_score),
        }.items():
            self.add("figure", tiles, Name=name, Value=value)
        rows = [
            (
                f"{line.mode}, {line.difficulty}{', assisted' * line.assisted}".upper(),
                f"{line.totals.wins} OF {line.totals.games}",
                f"{line.totals.home_runs:,}",
                str(line.totals.best_streak),
                units.distance(line.totals.longest_m),
                written(line.totals.best_score),
            )
            for line in career.lines
        ]
        if rows:
            self.picture(min(32 * (len(rows) + 1), 370), lambda size: table(size, _CAREER_COLUMNS, rows))
        else:
            self.note("Finish a run, a daily or a quick derby, and it is counted here.", MIST)
        self._back()

    def _swings(self) -> None:
        try:
            habits = recent_habits(self.app.profile.folder.path)
        except UserError as error:
            self.note(str(error), MIST)
        else:
            if habits is None:
                self.note("Take a few swings, and your timing and aim are charted here.", MIST)
            else:
                self.note(f"Your latest {habits.headline}", GOLD)
                self.picture(330, partial(habits_chart, habits, self.app.content.tuning.batting))
                self.note(f"{habits.timing_advice} {habits.aim_advice}")
        self._back()

    def _replays(self) -> None:
        self._files = kept_replays(self.app.profile)
        if self._files:
            self._list_replays(self.add("list", self.rows))
        else:
            self.note("Every finished game's replay is kept here.", MIST)
        self._back()

    def _list_replays(self, rows: Node) -> None:
        """Only the replays in view are read."""
        view = rows[ScrollList]
        view.total = len(self._files)
        self.clear(rows)
        for file in self._files[view.first :][: view.rows]:
            row = self.entry(*_described(file), partial(watch, self.app, file), str(file), rows)
            row.find("Name")[Box].size = 520, 30

    def _back(self) -> None:
        self.button("BACK", self.back, "left")


def _described(file: Path) -> tuple[str, str]:
    try:
        replay = load_replay(file)
    except UserError:
        return file.name, "CANNOT BE READ"
    result, played = replay.result, replay.played
    what = f"{played:%Y-%m-%d %H:%M} UTC   {replay.game.mode.upper()}   {replay.name}"
    return what, f"{'WON   ' * result.won}{result.home_runs} HR   {written(result.score)}"
