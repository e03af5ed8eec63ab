"""Freezes each pitch from the entities, as it leaves the hand."""

from copy import deepcopy
from dataclasses import replace

from beanball.derby.entities import OnTheBall, Playing
from components import signals
from components.at_bat import AtBat, Phase
from components.bat import Bat
from engine import Component, System, World
from rules.effects import Effect
from rules.pitch import Pitch
from rules.play import Play
from rules.setup import RoundSetup

_BEFORE_A_DEAL = Phase.READY, Phase.RESULT, Phase.REPLAY


class ReleaseSystem(System):
    """Puts the rolled special balls on the ball, and at the release throws whatever is on it by then.

    Through the windup it keeps the coming pitch up to date, so that the look follows any change.
    """

    def __init__(self, world: World) -> None:
        super().__init__(world)
        self._dealt: tuple[Pitch, RoundSetup] | None = None
        self._worn = OnTheBall((), ())
        self._spent: list[Component] = []
        """What the last pitch was made from. Anything added since then is for the next one."""
        world.signals.connect(signals.DEALT, self._on_dealt)
        world.signals.connect(signals.DROPPED, self._on_dropped)
        world.signals.connect(signals.PLAYED, self._on_played)

    def process(self, dt: float) -> None:
        playing = self.world.single(Playing)
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        phase_ends = at_bat.time >= at_bat.phase_end
        if at_bat.phase is Phase.WINDUP:
            changed = phase_ends and self._read_entities(playing, at_bat)
            if (worn := playing.read_ball()) != self._worn or changed:
                self._freeze(at_bat, bat, worn)
            if phase_ends:
                self._spent = _playing_on_ball(playing)
        elif phase_ends and at_bat.phase in _BEFORE_A_DEAL:
            self._read_entities(playing, at_bat)

    def _read_entities(self, playing: Playing, at_bat: AtBat) -> bool:
        """Returns whether the round has changed since its pitch was dealt."""
        before, setup = at_bat.setup, playing.updated(at_bat.setup)
        if setup is not before:
            at_bat.use(setup)
        if setup.park != before.park:
            self.world.signals.emit(signals.PARK_CHANGED, setup.park)
        return self._dealt is not None and setup is not self._dealt[1]

    def _freeze(self, at_bat: AtBat, bat: Bat, worn: OnTheBall) -> None:
        assert self._dealt is not None
        (dealt, then), umpire, self._worn = self._dealt, at_bat.umpire, worn
        pitch = dealt
        if umpire.setup.pitcher != then.pitcher:
            pitch = (
                replace(then, pitcher=umpire.setup.pitcher)
                .umpire(umpire.effects, umpire.tuning)
                .pitch(dealt.number)
            )
        balls = {ball.id: ball for ball in worn.balls}

        def still_in(slot: Effect | None) -> Effect | None:
            return slot if slot is None or slot.values is None else balls.get(slot.id)

        own, parks = still_in(dealt.pitcher_ball), still_in(dealt.park_ball)
        added = tuple(ball for ball in worn.balls if ball not in (own, parks))
        pitch = replace(pitch, pitcher_ball=own, park_ball=parks, added_balls=added)
        at_bat.pitch = umpire.throw(pitch, worn.modifiers)
        bat.reach = umpire.reach(at_bat.pitch)

    def _on_dealt(self, pitch: Pitch) -> None:
        playing = self.world.single(Playing)
        self._take_off(playing, self._spent)
        rolled = [ball for ball in pitch.effects if ball.values]
        for ball in rolled:
            if type(ball.values) not in playing.ball.root:
                playing.ball.root.add(deepcopy(ball.values))
        at_bat, bat = self.world.single(AtBat), self.world.single(Bat)
        self._dealt, self._worn = (pitch, at_bat.setup), OnTheBall(tuple(rolled), ())
        if (worn := playing.read_ball()) != self._worn:
            self._freeze(at_bat, bat, worn)
        # A test hit has no windup, so this is its release.
        self._spent = [] if at_bat.phase is Phase.WINDUP else _playing_on_ball(playing)

    def _on_dropped(self, _pitch: Pitch) -> None:
        playing = self.world.single(Playing)
        self._take_off(playing, _playing_on_ball(playing))

    def _on_played(self, play: Play) -> None:
        at_bat = self.world.single(AtBat)
        at_bat.use(at_bat.setup.with_play(play))

    def _take_off(self, playing: Playing, components: list[Component]) -> None:
        ball = playing.ball.root
        for component in components:
            if ball.get(type(component)) is component:
                ball.discard(type(component))


def _playing_on_ball(playing: Playing) -> list[Component]:
    return [each for each in playing.ball.root.components if type(each) in playing.content.rulebook.playing]
