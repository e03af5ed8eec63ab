"""What the short games share: a round that is played a few pitches at a time, each one as it is called."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.content import Content
from beanball.derby import Bot, Derby, InputSource, play_headless
from beanball.modes.autopilot import Autopilot
from beanball.modes.plan import game_of_one_round
from beanball.modes.session import Session
from beanball.replay.file import Forced, Mode, Unranked
from beanball.storage.profile import Profile
from components import signals
from rules.play import Goal, Play
from rules.setup import RoundSetup


class StintSession(Session):
    """One batter's endless round. `call` gives it a stint of pitches, and the next derby ends with them."""

    def __init__(self, content: Content, profile: Profile | None, mode: Mode, setup: RoundSetup) -> None:
        endless = replace(setup, goal=Goal())
        super().__init__(content, profile, game_of_one_round(mode, endless), [endless])
        self.calls: Sequence[Forced] = ()
        """One for each pitch of the stint."""
        self._ends_at, self._first_pitch, self._drops = 0, 1, 0

    @property
    def setup(self) -> RoundSetup:
        setup = super().setup
        first = max(setup.first_pitch, self._first_pitch)
        return replace(setup, goal=Goal(pitches=self._ends_at), first_pitch=first, replays=False)

    @property
    def free_drops(self) -> int:
        """It is not ranked, but a medal or a friend is at stake, so a pause is no second chance."""
        return max(1 - self._drops, 0)

    @property
    def left(self) -> int:
        """The stint's pitches that are not yet decided."""
        return self._ends_at - self._progress.tally.pitches

    @property
    def went_well(self) -> bool:
        """Whether the batter ends the stint cheering."""
        return any(play.award.home_runs for play in self.plays)

    def call(self, calls: Sequence[Forced], first_pitch: int = 1) -> None:
        """Sets the next stint. It passes over any pitches before `first_pitch`."""
        self.calls, self._first_pitch = calls, first_pitch
        self._ends_at = self._progress.tally.pitches + len(calls)
        self.change(**dict(calls[0]))

    def bot(self, skill: str) -> Bot:
        return Bot(self.content.tuning, skill, self.game.seed)

    def start(self, source: InputSource | None) -> Derby:
        derby = super().start(source)
        derby.world.signals.connect(signals.PLAYED, lambda play: self._after(derby, play))
        derby.world.signals.connect(signals.DROPPED, lambda _: self._count_a_drop(derby))
        return derby

    def _after(self, derby: Derby, play: Play) -> None:
        if self.left:
            self.change(**dict(self.calls[-self.left]))
        elif self.went_well:
            derby.change(goal=Goal(quota=0, pitches=self._ends_at))  # a round that is won, to the cast

    def _count_a_drop(self, derby: Derby) -> None:
        self._drops += 1
        derby.change(free_drops=self.free_drops)


class StintPilot(Autopilot):
    """Bats in a short game, with the bot that the session asks for."""

    def source(self, session: Session) -> InputSource:
        if self._skill and isinstance(session, StintSession):
            session.unrank(Unranked.AUTOPLAY)
            return session.bot(self._skill)
        return super().source(session)

    def play_stint(self, session: StintSession, fps: float | None = None) -> None:
        """Plays with no window, as fast as it can."""
        with session.start(self.source(session)) as derby:
            play_headless(derby, fps)
