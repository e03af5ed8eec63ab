"""Watching a replay."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from beanball.content import Content
from beanball.derby import Derby, InputSource
from beanball.modes.installed import require_installed
from beanball.modes.kind import plan_of
from beanball.modes.packs_in_play import for_replay
from beanball.modes.plan import setup_of
from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.modes.summary import Summary, summary_of
from beanball.replay.file import Replay
from beanball.replay.script import scripted
from beanball.replay.timeline import timeline_of
from beanball.storage.profile import Profile
from components import signals
from engine import UserError
from rules.play import keep_play
from rules.setup import RoundSetup


class Playback(Session):
    """Shows a replay as its file says it happened, and keeps nothing. `verify` says whether to believe it."""

    watching = True

    def __init__(
        self, content: Content, replay: Replay, profile: Profile | None = None, park_file: Path | None = None
    ) -> None:
        """Raises UserError if the replay needs something that is not installed, or is empty."""
        content = for_replay(content, replay)
        require_installed(content, replay, park_file)
        self._watched, self._park_file = replay, park_file
        self._rounds = [each for each in replay.rounds if each.pitches]
        if not self._rounds:
            raise UserError("there is no pitch in it")
        game = replay.game
        plan = []
        for index, each in enumerate(self._rounds):
            setup = setup_of(content, game, each, index, park_file)
            plan.append(replace(setup, goal=replace(setup.goal, pitches=len(each.pitches))))
        self._plan, self.timeline = tuple(plan), timeline_of(replay)
        super().__init__(content, None, game, plan)
        self.profile = profile
        whole = max(len(plan_of(content, game, park_file)), len(replay.rounds))
        self._round_count = self.kind.round_count if self.kind.open_ended else whole
        self.kind.follow(self._rounds[0], trusted=True)
        self._header = replay

    @property
    def round_count(self) -> int:
        return self._round_count

    def replay(self) -> Replay:
        return self._watched

    def summary(self) -> Summary:
        return summary_of(self._watched, self.round_count, self.content.tuning.round)

    def rewound(self) -> "Playback":
        return Playback(self.content, self._watched, self.profile, self._park_file)

    def start(self, source: InputSource | None = None) -> Derby:
        """The source is the replay's own."""
        left = self._rounds[self.round_number - 1].pitches[self.kind.tally.pitches :]
        derby = Derby(self.content, *scripted(self.setup, left))
        records = iter(left)
        self.plays.clear()
        derby.world.signals.connect(signals.PLAYED, partial(keep_play, self.plays))
        derby.world.signals.connect(signals.PLAYED, lambda _: self.kind.play(next(records)))
        derby.world.signals.connect(signals.PLAYED, lambda _: self._pass_the_shop())
        return derby

    def seek(self, index: int) -> None:
        """Goes to just before a pitch of the `timeline`. The next `start` begins with it."""
        self.kind = type(self.kind)(self.content, self.game, self._plan)
        self.kind.follow(self._rounds[0], trusted=True)
        for entry in self.timeline[:index]:
            self.kind.play(entry.record)
            self._pass_the_shop()

    def one_pitch(self, index: int) -> tuple[RoundSetup, InputSource, int]:
        """A round of just that pitch of the `timeline`, its batter and its number."""
        (twin := self.rewound()).seek(index)
        record = self.timeline[index].record
        return *scripted(twin.setup, [record]), record.number

    def longest_home_run(self) -> tuple[RoundSetup, InputSource, int]:
        """The longest home run, as `one_pitch` gives it. Raises UserError if there is none."""
        hits = {index: each.record.hit for index, each in enumerate(self.timeline) if each.is_home_run}
        if not hits:
            raise UserError("there is no home run in it")
        return self.one_pitch(max((hit.distance, index) for index, hit in hits.items() if hit)[1])

    def _pass_the_shop(self) -> None:
        now = self.kind
        done = len(now.rounds) - (not now.rounds[-1].pitches)
        if len(now.rounds[done - 1].pitches) < len(self._rounds[done - 1].pitches):
            return
        if done < len(self._rounds):
            now.follow(self._rounds[done], trusted=True)
        else:
            now.stage = Stage.OVER
