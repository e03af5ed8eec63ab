"""The order of a game's screens: card, round, spray chart, route, shop, results."""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name

from beanball.app.shell import App
from beanball.modes.autopilot import Autopilot
from beanball.modes.playback import Playback
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.modes.start import retry
from beanball.mods.kept_packs import is_kept
from beanball.replay.file import Replay
from beanball.screens.backdrop import Backdrop
from beanball.screens.card import CardPage
from beanball.screens.coach import Coach, offer_latency
from beanball.screens.dev_menu import DevPage
from beanball.screens.finale import FinaleScreen
from beanball.screens.flow_control import FlowControl, KindScreens
from beanball.screens.mod_reloader import ModReloader
from beanball.screens.pause import PausePage
from beanball.screens.play import PlayScreen
from beanball.screens.results import ResultsPage, RoundPage
from beanball.screens.share import offer_to_share
from beanball.screens.watch import WatchScreen
from beanball.view.ceremony import Ceremony
from engine import Screen, UserError

_POSER_AT = 0.835
_Figures = Callable[[FlowControl, PlayScreen], Screen]


class Flow(Screen):
    """Puts up a session's screens in order. It lies under them, and whenever they are gone adds the next."""

    def __init__(
        self,
        app: App,
        session: Session,
        *,
        card: bool = True,
        coach: Coach | None = None,
        autoplay: str | None = None,
        once: bool = False,
    ) -> None:
        """`card` is whether the first round has its ballpark card. With `once`, there is no results page."""
        self.app, self.session, self.once = app, session, once
        self.coach = coach or Coach(app)
        self.pilot = Autopilot(session.content, autoplay) if autoplay else None
        self.test_hit = {"speed": 115.0, "launch": 27.0, "direction": 0.0}
        """As the dev menu last set it."""
        reloads = session.content.mods and session.definition.reloads_mods and not session.watching
        self.reloader = ModReloader(app, session.content) if reloads else None
        self._card = card
        self.pages: KindScreens = resolve_name(session.kind.screens)(self)
        if not self.attended:
            self.coach.silence()
        session.take_up()
        self._old_packs = [pack.folder for pack in session.content.packs if is_kept(pack) and pack.folder]
        if self._old_packs:  # they may have sounds that the installed versions lack
            self.app.sound.use([*self._old_packs, *app.content.folders])

    @property
    def attended(self) -> bool:
        """Whether a person bats."""
        return not (self.pilot or self.session.watching)

    def update(self, now: float, dt: float) -> None:
        self.app.rescue, session = self._rescue, self.session
        if session.stage not in (Stage.ROUND, Stage.OVER) and self.pilot:
            self.pilot.shop(session)
        if session.stage is Stage.ROUND:
            self._try_round()
        elif session.stage is Stage.OVER:
            self.leave()
        else:
            self._open_interval()

    def pause(self) -> None:
        self.app.director.push(PausePage(self))

    def open_dev_menu(self) -> None:
        self.app.director.push(DevPage(self))

    def between_pitches(self) -> None:
        if self.coach.done:
            finished, self.coach = self.coach, Coach(self.app)
            self.coach.silence()
            finished.conclude(self.leave, partial(setattr, self, "coach"))
        elif self.attended and not self.coach.runs_exercise:
            offer_latency(self.app, self.session, only_if_urgent=not self.session.definition.endless)

    def round_over(self, play: PlayScreen) -> None:
        if self.session.stage is Stage.WON and self.attended:
            self._hold_ceremony(play, lambda *_: self.pages.won(play.derby.at_bat.setup))
        elif self.session.stage is not Stage.OVER:
            self._show_figures(RoundPage, play)
        elif self.once:
            self.leave()
        elif self.session.round_count > 1 and self.session.summary().won and not self.session.kind.open_ended:
            self._hold_ceremony(play, ResultsPage)
        else:
            self._show_figures(ResultsPage, play)

    def give_up(self) -> None:
        self.session.abandon()
        self.app.director.replace(ResultsPage(self, self._play))
        offer_to_share(self.app, self.session)
        self.pages.announce()

    def show_results(self) -> None:
        """Shows the results of a game that has ended between rounds."""
        self.session.close()
        self.app.director.replace(ResultsPage(self, None))

    def back_to_play(self) -> None:
        self._clear_above(self._play)

    def go_on(self) -> None:
        self._clear_above(self)

    def retry(self) -> None:
        self.session.close()
        self.session, self._card = retry(self.session), False
        self.go_on()

    def watch_replay(self) -> None:
        app, session = self.app, self.session
        playback = Playback(app.content, session.replay(), app.profile, session.park_file)
        app.director.push(Flow(app, playback, once=True))

    def leave(self) -> None:
        """Goes back to the screen below, if there is one. A run stays saved."""
        director = self.app.director
        self.session.close()
        self.pages.mention()
        director.reset(*director.screens[: director.screens.index(self)])

    def close(self) -> None:
        self.session.close()
        if self.app.rescue == self._rescue:
            self.app.rescue = None
        if self.reloader:
            self.app.notices.pin(None)
        if self._old_packs:
            self.app.sound.use(self.app.content.folders)

    def _rescue(self) -> Replay:
        return self.session.rescue()

    def _hold_ceremony(self, play: PlayScreen, then: _Figures) -> None:
        """A scene that has been broken since the round began costs the ceremony, not the results."""
        show_results = partial(self._show_figures, then, play)
        app, at_bat = self.app, play.derby.at_bat
        rounds, winner = [*self.session.plan[:-1], at_bat.setup], at_bat.plays[-1] if at_bat.plays else None
        try:
            ceremony = Ceremony(self.session.content, rounds, winner, app.preferences)
            app.director.push(FinaleScreen(app, ceremony, show_results))
        except UserError as error:
            self.app.notify(str(error))
            show_results()

    def _show_figures(self, page: _Figures, play: PlayScreen) -> None:
        self.app.director.push(page(self, play))
        if self.attended:
            offer_to_share(self.app, self.session)
            offer_latency(self.app, self.session)
        if page is not RoundPage:
            self.pages.announce()

    def _open_interval(self) -> None:
        """Puts up what comes between two rounds."""
        session, setup = self.session, self.session.setup
        who = setup.batter if session.stage is Stage.WON else setup.pitcher
        backdrop = Backdrop(self.app, setup.park, who, _POSER_AT)
        self.app.director.push(backdrop)
        self.app.director.push(self.pages.between_rounds(backdrop))
        self.pages.announce()

    def _try_round(self) -> None:
        """An author's park may have been broken since it was chosen. That ends the game, not the program."""
        try:
            self._open_round()
        except UserError as error:
            if self.app.director.screens[0] is self:
                raise
            self.app.notify(str(error))
            self.leave()

    def _open_round(self) -> None:
        director = self.app.director
        for each in director.screens:
            if isinstance(each, Backdrop):  # nobody will see it until the game is left
                each.rest()
        director.push((WatchScreen if self.session.watching else PlayScreen)(self, self.round_over))
        if self._card:
            director.push(CardPage(self))
        self._card = True

    @property
    def _play(self) -> PlayScreen:
        return next(each for each in self.app.director.screens[::-1] if isinstance(each, PlayScreen))

    def _clear_above(self, screen: Screen) -> None:
        screens = self.app.director.screens
        self.app.director.reset(*screens[: screens.index(screen) + 1])
