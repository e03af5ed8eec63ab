"""What drills and parties share: a round that is played in turns of a few called pitches."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.content import Content
from beanball.derby import Derby
from beanball.modes.kind import GameKind
from beanball.modes.plan import game_of_one_round
from beanball.modes.session import Session
from beanball.replay.file import Forced, Mode, Unranked
from beanball.storage.profile import Profile
from components import signals
from rules.play import Goal, Play
from rules.setup import RoundSetup


class TurnGame(GameKind):
    """Plays one batter's endless round in turns. `call` sets a turn's pitches, and a derby ends with them."""

    def __init__(self, content: Content, profile: Profile | None, mode: Mode, setup: RoundSetup) -> None:
        endless = replace(setup, goal=Goal())
        super().__init__(content, game_of_one_round(mode, endless), [endless])
        self.calls: Sequence[Forced] = ()
        """One for each pitch of the turn."""
        self._ends_at, self._first_pitch, self._drops = 0, 1, 0
        self.session = Session(content, profile, self.game, self.plan, self)

    def rest_of_round(self) -> RoundSetup:
        first, goal = max(self.next_pitch, self._first_pitch), Goal(pitches=self._ends_at)
        return replace(super().rest_of_round(), goal=goal, first_pitch=first, replays=False)

    def drops_left(self, unranked: Sequence[Unranked]) -> int:
        """One in all. It is not ranked, but a medal or a friend is at stake."""
        return max(1 - self._drops, 0)

    @property
    def left(self) -> int:
        """The turn's pitches that are not yet decided."""
        return self._ends_at - self.tally.pitches

    @property
    def went_well(self) -> bool:
        """Whether the batter ends the turn cheering."""
        return any(play.award.home_runs for play in self.session.plays)

    def call(self, calls: Sequence[Forced], first_pitch: int = 1) -> None:
        """Sets the next turn. It passes over any pitches before `first_pitch`."""
        self.calls, self._first_pitch = calls, first_pitch
        self._ends_at = self.tally.pitches + len(calls)
        self.session.change(**dict(calls[0]))

    def watch(self, derby: Derby) -> None:
        derby.world.signals.connect(signals.PLAYED, lambda play: self._after(derby, play))
        derby.world.signals.connect(signals.DROPPED, lambda _: self._count_a_drop(derby))

    def _after(self, derby: Derby, play: Play) -> None:
        if self.left:
            self.session.change(**dict(self.calls[-self.left]))
        elif self.went_well:
            derby.change(goal=Goal(quota=0, pitches=self._ends_at))  # a round that is won, to the cast

    def _count_a_drop(self, derby: Derby) -> None:
        self._drops += 1
        derby.change(free_drops=self.session.free_drops)
