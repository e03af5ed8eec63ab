"""The choices before a run: Classic, the Tour or a mod's."""

from functools import partial

from beanball.app.shell import App
from beanball.content import Titles
from beanball.games.tour.screens.collection import CollectionPage
from beanball.games.tour.screens.faces import face_of
from beanball.menus.setup import chosen_difficulty, difficulty_choice
from beanball.modes import start
from beanball.modes.run_file import added_runs, run_file
from beanball.modes.session import Session
from beanball.modes.unlocks import Unlocks
from beanball.screens.backdrop import Backdrop
from beanball.screens.batter_card import show_batter
from beanball.screens.batters import chosen_batter
from beanball.screens.flow import Flow
from beanball.screens.kit.cards import add_fact
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form, Question
from beanball.screens.words import difficulty_of
from components.palette import MIST
from engine import Button, Canvas, UserError
from rules.count import written


class RunPage(Form):
    """Continues a run, or starts one with a chosen batter, stake and difficulty."""

    layout, place = "run", "left"

    def __init__(self, app: App, backdrop: Backdrop, run: str) -> None:
        """Raises UserError if the run's file is wrong."""
        file, unlocks = run_file(app.content, run), Unlocks(app.content, app.profile, run)
        super().__init__(app, file.name.upper())
        self._backdrop, self._run, self._mode = backdrop, run, file.mode
        self._unlocks, self._stakes = unlocks, unlocks.stakes
        self._batter = chosen_batter(app).id
        self._stake = max(sum(each.unlocked for each in self._stakes), 1)
        if file.blurb:
            self.note(file.blurb)
        self.choice("BATTER", Choice(Titles(app.content.batters), lambda: self._batter, self._pick_batter))
        if self._stakes:
            stakes = {int(each.id): each.name.upper() for each in self._stakes}
            self.choice("STAKE", Choice(stakes, lambda: self._stake, partial(setattr, self, "_stake")))
            self._stake_line = self.picture(58, lambda _: Canvas())
        self.choice("DIFFICULTY", difficulty_choice(app))
        self._terms = self.note("", MIST)
        if saved := self._saved():
            self.menu.focus = self.button(f"CONTINUE AT {saved.caption}", self._continue, "right")
        self._play_button = self.button("PLAY BALL!", self._play, "ball")
        self.menu.focus = self.menu.focus if saved else self._play_button
        line = self.add("line", self.rows)
        self.button("BACK", self.back, "left", parent=line)
        if file.stakes:
            collection = partial(CollectionPage, app, run)
            self.button("COLLECTION", lambda: app.director.push(collection()), "album", parent=line)
        self.spread(line, self.width)

    def refresh(self) -> None:
        content, name = self.app.content, chosen_difficulty(self.app)
        batter = content.batters.spec(self._batter)
        self._backdrop.show(content.parks.spec(), batter)
        show_batter(self, self["Batter"], batter)
        if self._stakes:
            self.clear(self._stake_line)
            add_fact(
                self, self._stake_line, face_of(content, self._stakes[self._stake - 1]), (self.width, 58)
            )
        chosen = self._unlocks.batter(self._batter), *self._stakes[self._stake - 1 : self._stake]
        self._play_button[Button].enabled = all(each.unlocked for each in chosen)
        best = self.app.profile.career.read().totals(self._mode, name)
        record = f"Your best is {written(best.best_score)}, and you have won {best.wins} of {best.games}."
        if self._run in added_runs(content):  # the career's lines are those of Classic and the Tour
            record = "A mod's run sets no record."
        elif not best.games:
            record = "You have no record here yet."
        self.say(
            self._terms,
            f"{difficulty_of(content.tuning, name, 'goals' if self._stakes else 'quotas')}\n{record}",
        )

    def _pick_batter(self, name: str) -> None:
        self._batter = name
        if self._unlocks.batter(name).unlocked:
            self.app.change_settings(batter=name)

    def _saved(self) -> Session | None:
        return start.saved_run(self.app.content, self.app.profile, self._mode, self._run)

    def _continue(self) -> None:
        if (saved := self._saved()) is None:
            raise UserError("That run is no longer saved.")
        self.app.director.replace(Flow(self.app, saved))

    def _play(self) -> None:
        if saved := self._saved():

            def replace() -> None:
                saved.abandon()
                self.attempt(self._start)

            text = f"Your saved run is at {saved.caption.lower()}. A new one gives it up."
            answers = {"START A NEW RUN": replace, "KEEP THE SAVED RUN": None}
            self.app.director.push(Question(self.app, "GIVE IT UP?", text, answers, default=-1))
        else:
            self._start()

    def _start(self) -> None:
        app, level = self.app, chosen_difficulty(self.app)
        run = start.new_run(
            app.content, app.profile, batter=self._batter, difficulty=level, run=self._run, stake=self._stake
        )
        app.director.replace(Flow(app, run))
