"""One game, from its first pitch to its results. Screens and bots drive it in the same way."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from beanball.content import Content
from beanball.derby import Derby, InputSource
from beanball.modes.calibration import LatencyWatch
from beanball.modes.definitions import MODES, ModeDefinition
from beanball.modes.header import new_header, with_unranked
from beanball.modes.in_flight import InFlight, Resumed
from beanball.modes.kind import GameKind, kind_of, rules_of
from beanball.modes.recorder import PlayRecorder
from beanball.modes.run_save import SavedRun
from beanball.modes.saver import GameSaver
from beanball.modes.standing import Stage
from beanball.modes.summary import Summary, summary_of
from beanball.replay.file import Forced, Game, Mode, PitchRecord, Replay, Unranked
from beanball.replay.record import prepare_records
from beanball.shop.visit import Offer
from beanball.storage.files import GrowingFile
from beanball.storage.profile import Profile
from beanball.swinglog.rows import Row
from components import signals
from components.at_bat import Phase
from components.item import Item
from engine import Signal
from rules.interruption import Interruption
from rules.pitch import Pitch
from rules.play import Play, keep_play
from rules.setup import RoundSetup

_WHILE_UNDECIDED: tuple[Signal[Any], ...] = (
    signals.RELEASE,
    signals.SWING,
    signals.CAUGHT,
    signals.CONTACT,
    signals.STEERED,
)


class Session:
    """Takes one game through its rounds and shops. `start` makes these. With no profile it saves nothing."""

    watching = False
    """True where the session plays itself, from a replay."""

    def __init__(
        self,
        content: Content,
        profile: Profile | None,
        game: Game,
        plan: Sequence[RoundSetup],
        kind: GameKind | None = None,
    ) -> None:
        """`kind` is for one that needs more than `game` says, such as a drill."""
        self.content, self.profile, self.game = content, profile, game
        self.plays: list[Play] = []
        """The latest round's, since it was started or resumed."""
        self.logs: list[Callable[[Row], None]] = []
        """Each is given a row of the swing log for every pitch."""
        self.latency = LatencyWatch()
        prepare_records()
        self.kind = kind or kind_of(content, game)(content, game, plan)
        """The rules of this kind of game, and how far it has come. What is done through it is saved."""
        self.kind.on_change = self._on_deal
        self._forced = Forced()
        self._derby: Derby | None = None
        self._results: Summary | None = None
        self._in_flight: InFlight | None = None
        player = profile.settings.name if profile else "Bot"
        self._header = new_header(content, player, game, plan, self.kind)
        self._saver = GameSaver(content, profile, self._header, self.kind) if profile else None
        self._check_for_repeat()

    # Where the game stands.

    @property
    def mode(self) -> Mode:
        return self.game.mode

    @property
    def definition(self) -> ModeDefinition:
        return MODES[self.mode]

    @property
    def stage(self) -> Stage:
        """What comes next. It moves on as a round's last play is settled, with the ball still in the air."""
        return self.kind.stage

    @property
    def setup(self) -> RoundSetup:
        """The round as it would start now, with the batter's items. In the shop, it is the next round."""
        return replace(self.kind.rest_of_round(), free_drops=self.free_drops, **dict(self._forced))

    @property
    def free_drops(self) -> int:
        """How many more pitches of this round may be interrupted in flight at no cost."""
        return self.kind.drops_left(self.unranked)

    @property
    def ball_in_the_air(self) -> bool:
        """Whether the latest play is recorded, and its result not yet shown."""
        return self._derby is not None and self._derby.at_bat.phase is Phase.FLIGHT

    @property
    def between_pitches(self) -> bool:
        """Whether the round goes on, and its next pitch is still to be wound up for."""
        at_bat = self._derby.at_bat if self._derby else None
        busy = at_bat and (at_bat.phase in (Phase.WINDUP, Phase.PITCH) or at_bat.steers_read is not None)
        return self.stage is Stage.ROUND and not (busy or self._undecided())

    @property
    def interruption(self) -> Interruption | None:
        """The ruling on the latest pause or stall, until the next windup."""
        return self._derby.at_bat.interruption if self._derby else None

    @property
    def plan(self) -> Sequence[RoundSetup]:
        """Each round, without items. Of a Tour, those that have been reached."""
        return self.kind.plan

    @property
    def park_file(self) -> Path | None:
        """The author's own file that the game is played in, if it is."""
        own = self.game.park is not None and self.game.park not in self.content.parks.ids
        return self.content.parks.file_of(self.plan[0].park) if own else None

    @property
    def round_number(self) -> int:
        return len(self.kind.rounds)

    @property
    def round_count(self) -> int:
        return self.kind.round_count

    @property
    def is_boss(self) -> bool:
        return self.kind.is_boss

    @property
    def caption(self) -> str:
        return self.kind.caption(self.round_count)

    @property
    def score(self) -> int:
        """The score so far. In a replay, that is as far as it has been watched."""
        return self.kind.score

    @property
    def coins(self) -> int:
        return self.kind.outcome.coins

    @property
    def purse(self) -> int:
        """The coins from before this round."""
        return self.kind.purse

    @property
    def items(self) -> tuple[tuple[Item, int], ...]:
        """Each item owned, and how many of it."""
        return tuple((each.item, each.count) for each in self.kind.slots)

    @property
    def unranked(self) -> tuple[Unranked, ...]:
        return self._saved_header().unranked

    @property
    def ranked(self) -> bool:
        return not self.unranked

    @property
    def assisted(self) -> bool:
        return self._header.assisted

    def replay(self) -> Replay:
        played = {"result": self.kind.outcome, "rounds": tuple(self.kind.rounds)}
        return self._saved_header().model_copy(update=played)

    def summary(self) -> Summary:
        if self.stage is Stage.OVER:
            self._finish()
        return self._results or summary_of(self.replay(), self.round_count, self.content.tuning.round)

    # Playing.

    def start(self, source: InputSource | None) -> Derby:
        """The current round, or what is left of it. The caller steps it and closes it."""
        if self.stage is not Stage.ROUND or source is None:
            raise ValueError(f"a round needs an input source and the stage 'round', not '{self.stage}'")
        self.take_up()
        self._check_for_repeat()
        self.plays.clear()
        cut_off = self._undecided()
        derby = self._derby = Derby(self.content, self.setup, Resumed(cut_off, source) if cut_off else source)
        PlayRecorder(derby, source, self._header, self._on_play)
        derby.world.signals.connect(signals.WINDUP, self._on_windup)
        derby.world.signals.connect(signals.DROPPED, lambda _: self._on_dropped(derby))
        for signal in _WHILE_UNDECIDED:
            derby.world.signals.connect(signal, lambda _: self._note_the_pitch())
        derby.world.signals.connect(signals.ROUND_OVER, lambda _: self._leave_round())
        self.kind.watch(derby)
        return derby

    def change(self, **choices: Any) -> None:
        """Sets `forced_ball`, `forced_pitch` or `home_run_bat`, from the next windup. Raises UserError."""
        self._finish_instant()
        for field, kind in (("forced_ball", "ball"), ("forced_pitch", "pitch")):
            if choices.get(field) is not None:
                choices[field] = self.content.pick(kind, choices[field])
        self._forced = Forced(**{**dict(self._forced), **choices})
        if self._forced != Forced() and not self.definition.player_picks_pitches:
            self.unrank(Unranked.DEV_MENU)
        if self._derby:
            self._derby.change(**dict(self._forced))

    def use(self, content: Content) -> None:
        """Plays on with mods that were loaded again, from the next `start`. Raises UserError.

        A pitch that is undecided is thrown again.
        """
        if self._forced.forced_ball:
            content.pick("ball", self._forced.forced_ball)
        self.kind.use(content)
        self.content, self._in_flight = content, None
        rules = (
            "changed in mid-game" if self.kind.rounds[-1].pitches else rules_of(content, self.game, self.plan)
        )
        self._header = self._header.model_copy(update={"rules": rules})

    def play_as(self, name: str, assisted: bool) -> None:
        """Names a batter who is not the profile's player."""
        self._header = self._header.model_copy(update={"name": name, "assisted": assisted})

    def test_hit(self, mph: float, launch: float, direction: float) -> None:
        self.unrank(Unranked.DEV_MENU)
        if self._derby:
            self._derby.test_hit(mph, launch, direction)

    def unrank(self, why: Unranked) -> None:
        self._finish_instant()
        if why not in self.unranked and self._results is None:
            self._tell_saver(GameSaver.keep_earnings)
            self._header = with_unranked(self._header, why)
            if self._derby:
                self._derby.change(free_drops=self.free_drops)
            self._tell_saver(GameSaver.save)

    def latency_offer(self) -> float | None:
        """A better latency offset, in ms, if the player's timing suggests that the present one is wrong."""
        return self.latency.offer(self.profile.settings.latency_ms) if self.profile else None

    def decline_latency_offer(self) -> None:
        self.latency.decline()

    # The shop.

    @property
    def offers(self) -> list[Offer]:
        return self.kind.offers()

    def buy(self, item: str) -> None:
        """Buys an item. Raises UserError if it is not on the shelf or costs too much."""
        self.kind.buy(item)

    def leave_shop(self) -> None:
        self.take_up()
        self.kind.leave_shop()
        self._tell_saver(GameSaver.save)

    # Leaving and coming back.

    def close(self) -> None:
        """Leaves the game, at any moment. An unfinished run stays saved."""
        try:
            self._finish_instant()
        finally:
            self._note_the_pitch()
            self._leave_round()
            if self.profile:
                self.profile.folder.retry()

    def abandon(self) -> None:
        """Gives the game up for good. It counts as a loss."""
        self._finish_instant()
        self.kind.stage = Stage.OVER
        self.close()

    def rescue(self) -> Replay:
        """Makes sure that the run is on the disk after a crash, and gives the replay."""
        self.close()
        return self.replay()

    def resume(self, saved: SavedRun, file: GrowingFile[SavedRun]) -> None:
        """Makes this the saved run, just as it is stored. Nothing is written before `take_up`."""
        assert self._saver
        self._header, self._in_flight = self._saver.resume(saved, file), self._saver.last_in_flight()
        self._check_for_repeat()

    def take_up(self) -> None:
        """Goes on with a saved run under the present rules, and says if they differ. Playing it does this."""
        if self._saver:
            self._header = self._saver.take_up(self.replay()) or self._header

    def _finish_instant(self) -> None:
        """A hit whose crack has been heard counts, as it was, before anything else happens to the game."""
        if self._derby:
            self._derby.finish_instant()

    def _tell_saver(self, event: Callable[[GameSaver, Replay], None]) -> None:
        if self._saver:
            event(self._saver, self.replay())

    def _saved_header(self) -> Replay:
        return self._saver.as_saved(self._header) if self._saver else self._header

    def _check_for_repeat(self) -> None:
        if self._saver and self._saver.is_repeat(self._header):
            self.unrank(Unranked.REPEAT)

    def _on_deal(self) -> None:
        if self.stage is not Stage.OVER:  # retiring plays nothing by the present rules
            self.take_up()
        if self._derby and self.stage is Stage.ROUND:  # a snack has been eaten
            self._derby.change(tour=self.kind.setup.tour)
        self._tell_saver(GameSaver.begin)

    def _on_windup(self, pitch: Pitch) -> None:
        self.kind.next_pitch = pitch.number
        self._tell_saver(GameSaver.wind_up)

    def _on_dropped(self, derby: Derby) -> None:
        self.kind.next_pitch = derby.at_bat.pitch.number
        self._tell_saver(GameSaver.save)

    def _note_the_pitch(self) -> None:
        """Keeps what the ruling needs, in case the game stops before this pitch is decided."""
        if (derby := self._derby) is None:
            return
        at_bat = derby.at_bat
        if (at_bat.phase is Phase.PITCH and at_bat.play is None) or at_bat.steers_read is not None:
            self._in_flight = InFlight.of(self.round_number, derby.at_bat, derby.bat)
            if self._saver:
                self._saver.save_in_flight(self._in_flight)

    def _undecided(self) -> InFlight | None:
        pitch, coming = self._in_flight, (self.round_number, self.kind.next_pitch)
        return pitch if pitch and (pitch.round, pitch.number) == coming else None

    def _on_play(self, play: Play, record: PitchRecord, row: Row) -> None:
        if self.stage is not Stage.ROUND:
            return
        keep_play(self.plays, play)
        setup = self.kind.setup
        self.kind.play(record)
        for log in self.logs:
            log(row)
        if self.profile and self._saver:
            settings = self.profile.settings
            self._header = self._header.model_copy(update={"assisted": self.assisted or settings.assisted})
            self.latency.hear(play, setup, settings)
            self._tell_saver(GameSaver.save)
            self._saver.log(row)

    def _leave_round(self) -> None:
        self._derby = None
        if self.stage is Stage.OVER:
            self._finish()
        else:
            self._tell_saver(GameSaver.leave_round)

    def _finish(self) -> None:
        if self._results is not None:
            return
        if self._saver:
            self._check_for_repeat()
            self._saver.end()
        replay = self.replay()
        summary = summary_of(replay, self.round_count, self.content.tuning.round)
        self._results = self._saver.finish(replay, summary) if self._saver else summary
