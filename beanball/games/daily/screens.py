"""The daily and its leaderboard."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from beanball.app.shell import App
from beanball.games.daily.friends import import_daily
from beanball.modes.plan import daily_game, utc_day
from beanball.modes.saver import leaderboard_of
from beanball.modes.start import daily, saved_attempt, unfinished_daily
from beanball.replay.file import Mode, load_replay
from beanball.replay.kept import SUFFIX
from beanball.screens.backdrop import Backdrop
from beanball.screens.flow import Flow
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form
from beanball.screens.kit.table import table
from beanball.storage.leaderboard import Entry
from components.palette import GOLD, MIST
from engine import Box, Canvas, DropEvent, Event, Point, UserError
from engine.text.direction import isolated
from rules.count import written

INBOX = "friends"
"""In the user folder."""
_SHOWN = 6
_BACK_WIDTH = 110
_GAMES = {Mode.DAILY: "CLASSIC", Mode.DAILY_TOUR: "THE TOUR"}


class DailyPage(Form):
    """Starts either daily, shows its leaderboard and takes friends' replays."""

    place = "left"

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app, "DAILY")
        self._backdrop, self._day = backdrop, utc_day()
        self._days: dict[date, str] = {}
        content = app.content.using(())
        for mode in _GAMES:  # it opens at a daily that is under way
            if saved_attempt(content, app.profile, daily_game(content, mode=mode)):
                self.picked.setdefault("mode", mode)
        self.pick("GAME", "mode", _GAMES)
        self._terms = self.note("", GOLD)
        self.choice("LEADERBOARD", Choice(self._days, lambda: self._day, partial(setattr, self, "_day")))
        self._board = self.picture(190, lambda _: Canvas())
        rule = "One run for everyone, new at midnight UTC. Only your first attempt is ranked."
        self._play = self.menu.focus = self.button("", self._start, "ball", rule)
        late = "It can be finished until you start a daily that is two or more days later."
        self._finish = self.button("", self._finish_earlier, "right", late)
        how = f"Drop a friend's replay on this window, or put it in the '{INBOX}' folder and choose this."
        line = self.add("line", self.rows)
        friends = self.button("IMPORT FRIENDS' REPLAYS", self._import_inbox, "calendar", how, line)
        back = self.button("BACK", self.back, parent=line)
        friends[Box].size, back[Box].size = (self.width - _BACK_WIDTH - 8, 50), (_BACK_WIDTH, 50)

    def refresh(self) -> None:
        content, today = self.app.content.using(()), utc_day()
        mode = self.picked["mode"]
        game, board = daily_game(content, mode=mode), leaderboard_of(self.app.profile, mode).read()
        batter = content.batters.spec(game.batter)
        self._backdrop.show(content.parks.spec(), batter)
        self.say(self._terms, f"TODAY: {batter.name.upper()} ON {game.difficulty.upper()}")
        self._days.clear()
        for day in sorted({today, self._day, *(entry.day for entry in board.entries)}):
            self._days[day] = "TODAY" if day == today else day.isoformat()
        self.paint(self._board, partial(_standings, board.standings(self._day)))
        if saved_attempt(content, self.app.profile, game):
            text = "CONTINUE"
        else:
            text = "PLAY AGAIN, UNRANKED" if board.attempt(today) else "PLAY TODAY'S RUN"
        self.say(self._play.find("Text"), text)
        earlier = unfinished_daily(content, self.app.profile, today, mode)
        self._finish.visible = earlier is not None
        if earlier:
            self.say(self._finish.find("Text"), f"FINISH THE RUN OF {earlier.game.day}")
        elif self.menu.focus is self._finish:
            self.menu.focus = self._play

    def take(self, event: Event) -> None:
        if isinstance(event, DropEvent):
            self._import(event.paths)
            self.show()
        else:
            super().take(event)

    def _start(self) -> None:
        self.app.director.push(
            Flow(self.app, daily(self.app.content, self.app.profile, mode=self.picked["mode"]))
        )

    def _finish_earlier(self) -> None:
        earlier = unfinished_daily(self.app.content, self.app.profile, utc_day(), self.picked["mode"])
        if earlier is None:
            raise UserError("That run is no longer saved.")
        self._day = earlier.game.day or self._day
        self.app.director.push(Flow(self.app, earlier))

    def _import_inbox(self) -> None:
        inbox = self.app.profile.folder.path / INBOX
        try:
            inbox.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(f"Cannot make {inbox}: {error.strerror}.") from None
        if not (files := sorted(inbox.glob(f"*{SUFFIX}"))):
            raise UserError(f"Put your friends' replays in {inbox}")
        self._import(files)

    def _import(self, files: Iterable[Path]) -> None:
        ranked = 0
        for file in files:
            try:
                self._day = import_daily(self.app.content, self.app.profile, file, recheck=False).day
                self.picked["mode"] = load_replay(file).game.mode
                ranked += 1
            except UserError as error:
                self.app.notify(str(error))
        if ranked:
            self.app.notify(f"Checked and ranked: {ranked}.")


def _standings(entries: Sequence[Entry], size: Point) -> Canvas:
    """The leaders, and the player's own line even if it is further down."""
    if not entries:
        canvas = Canvas()
        canvas.text("No scores yet.", (size[0] / 2, size[1] / 2), 20, MIST)
        return canvas
    places = list(enumerate(entries, start=1))
    own = [each for each in places[_SHOWN:] if each[1].mine]
    shown = places[: _SHOWN - len(own)] + own
    rows = [
        (f"{place}. {isolated(entry.name)}", _marks(entry), str(entry.home_runs), written(entry.score))
        for place, entry in shown
    ]
    lit = [index for index, (_, entry) in enumerate(shown) if entry.mine]
    return table(size, {"": 0.42, "NOTES": 0.28, "HR": 0.1, "SCORE": 0.2}, rows, lit)


def _marks(entry: Entry) -> str:
    marks = {"won": entry.won, "unfinished": not entry.finished, "assisted": entry.assisted}
    return ", ".join(mark for mark, earned in marks.items() if earned)
