"""A party's screens: whose turn it is, the turn itself, and the way to the podium."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from beanball.app.batting import BattingControls
from beanball.app.shell import App
from beanball.content.specs import BATTER, PITCHER
from beanball.games.party.duel import CallSheet
from beanball.games.party.game import Party, Turn
from beanball.games.party.screens.calls import CallsPage
from beanball.games.party.screens.final import FinalPage
from beanball.games.party.screens.podium import Podium, dress
from beanball.games.party.screens.seats import device_name, may_use, own_pad, standings
from beanball.modes.words import counted
from beanball.screens.backdrop import mound_view
from beanball.screens.boards import pitch_pips, write
from beanball.screens.finale import FinaleScreen
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.form import Question
from beanball.screens.play import PlayScreen
from beanball.screens.turns import BoardScreen, TurnFlow
from components.at_bat import Phase
from components.palette import MIST, WHITE
from engine import Box, ButtonEvent, Canvas, Event, PadEvent, Panel, Point, View
from engine.text.direction import isolated

if TYPE_CHECKING:
    import moderngl

    from engine import Renderer

_WIDTH = 250
_ROW, _CARD_ROW = 36, 48
_AT_THE_BATTER = (3.6, 1.25, -2.6), (-0.42, 0.95, 1.2), 34
"""The eye, the target and the field of view that put the batter to the right of the card."""


def _last_used(app: App) -> int:
    return app.input.pad if app.input.device == "pad" else 0


class PartyFlow(TurnFlow):
    """Puts up each turn's screens, and at the end the podium."""

    def __init__(self, app: App, party: Party, autoplay: str | None = None, once: bool = False) -> None:
        super().__init__(app, party.seats[0].session, autoplay, once)
        self.party = party

    def pause(self) -> None:
        play, pads = self._play, self.app.input.pads
        assert isinstance(play, TurnScreen)
        lost = play.pad and play.pad not in pads

        def take_over() -> None:
            play.hand_to(_last_used(self.app))
            self.back_to_play()

        note = "The batter's gamepad is unplugged. Plug it in, or resume on another and bat with that."
        page = self.pause_page(note if lost else "")
        if pads and self.attended:
            page.button("BAT WITH THIS DEVICE", take_over, "ball")
        page.button("END THE PARTY", self.ask_to_leave, "door")

    def ask_to_leave(self) -> None:
        answers = {"END IT": self.leave, "PLAY ON": None}
        self.app.director.push(
            Question(self.app, "END THE PARTY?", "The scores are lost.", answers, default=-1)
        )

    def round_over(self, play: PlayScreen) -> None:
        self.go_on()

    def retry(self) -> None:
        self.party = self.party.again()
        self.go_on()

    def _open_round(self) -> None:
        push, party = self.app.director.push, self.party
        if (turn := party.turn) is None:
            push(
                FinaleScreen(
                    self.app, Podium(party, self.app.preferences), lambda: push(FinalPage(self, party))
                )
            )
            return
        self.session = turn.batter.session
        play = TurnScreen(self, turn)
        push(play)
        push(TurnPage(self, play))
        if turn.pitcher and self.attended:
            push(CallsPage(self.app, CallSheet(party, turn), turn.caption, self.ask_to_leave))
        elif turn.pitcher:
            CallSheet(party, turn).fill_in()


class TurnScreen(BoardScreen):
    """Plays one turn, under the standings. Any device may pause it, but only the batter's bats."""

    def __init__(self, flow: PartyFlow, turn: Turn) -> None:
        self._party, self.turn = flow.party, turn
        self.pad = 0
        """The device that bats."""
        self.controls = BattingControls(flow.app, turn.batter.guest)
        super().__init__(flow, self.controls)
        self._before, self._length = self.derby.tally, turn.batter.left
        panel = self.hud.find("Count")[Panel]
        panel.border, panel.border_color = 3, turn.batter.color
        dress(self.derby.world.find(BATTER), turn.batter.color)
        if turn.pitcher:
            dress(self.derby.world.find(PITCHER), turn.pitcher.color)

    def hand_to(self, pad: int) -> None:
        self.pad = pad
        self.controls.listen_to(pad)

    def board(self) -> tuple[Canvas, Point]:
        canvas, seat, at_bat = Canvas(), self.turn.batter, self.derby.at_bat
        write(canvas, self.turn.caption, (0, 10), 15, MIST, _WIDTH)
        room = _WIDTH - 26 * self._length
        write(canvas, f"{isolated(seat.name.upper())} BATS", (0, 36), 26, seat.color, room - 6)
        pips = Canvas()
        played = [seat.color if play.award.home_runs else None for play in at_bat.plays]
        pitch_pips(pips, 36, _WIDTH, played, self._length)
        canvas.paste(pips, (room, 0))
        height = _ROW * len(self._party.seats)
        canvas.paste(standings(self._party, seat, (_WIDTH, height), at_bat.tally.score), (0, 56))
        return canvas, (_WIDTH, 58 + height)

    def last_words(self) -> str:
        gained = self.derby.tally.score - self._before.score
        return f"+{gained:,}" if gained > 0 else "NO SCORE"

    def handle(self, event: Event) -> None:
        if isinstance(event, PadEvent) and not event.connected and not self.derby.over and self.flow.attended:
            self.pause(event.time)
            self.flow.pause()
        else:
            super().handle(event)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if self.turn.pitcher:  # the call stays a secret until the ball is thrown
            phase = self.derby.at_bat.phase
            self.hud.find("PitchChip")[Box].opacity = float(phase is not Phase.WINDUP)
            self.derby.world.find("Plate/Ring")[Box].opacity = float(phase is not Phase.WINDUP)

    def draw(self, renderer: Renderer, target: moderngl.Framebuffer) -> None:
        world, (width, height) = self.derby.world, self.app.size
        if self._started:
            super().draw(renderer, target)
        elif isinstance(self.app.director.top, CallsPage):
            renderer.draw(world, mound_view(self.app, world.time, 0.86), target)
        else:
            renderer.draw(world, View(*_AT_THE_BATTER, 0.5, max(width, 1) / max(height, 1)), target)

    def uncovered(self) -> None:
        super().uncovered()
        if self.pad and self.pad not in self.app.input.pads:
            self.hand_to(_last_used(self.app))


class TurnPage(FlowPage):
    """Calls the next batter up. The device that answers is the one that bats."""

    layout = "party-turn"
    grace_s = 0.6

    def __init__(self, flow: PartyFlow, play: TurnScreen) -> None:
        super().__init__(flow)
        self._play, self._seat, self._pad = play, play.turn.batter, 0
        seat = self._seat
        self.commands["back"], self.back_label = flow.ask_to_leave, "END THE PARTY"
        self["Card"][Panel].border_color = seat.color
        self.say("Card/Caption", f"{play.turn.caption}  -  {counted(seat.left, 'PITCH', 'PITCHES')}")
        self.say("Card/Name", seat.name.upper(), seat.color)
        rival = play.turn.pitcher
        self.say("Card/Role", f"BATS AGAINST {rival.name.upper()}" if rival else "IS UP", WHITE)
        self["Card/Standings"][Box].size = 520, _CARD_ROW * len(flow.party.seats)
        self.paint("Card/Standings", partial(standings, flow.party, seat))
        lead = seat.score - max(each.score for each in flow.party.seats if each is not seat)
        news = f"Leads by {lead:,}." if lead > 0 else f"{1 - lead:,} takes the lead." if lead else ""
        self.say("Card/News", news or "A home run scores its distance, and a GREEN one double.")

    def refresh(self) -> None:
        pad = own_pad(self.app, self._seat)
        how = "Whatever you press this with is what you bat with."
        self.say("Card/Device", how if pad is None else f"Only {device_name(pad).lower()} can bat.")

    def take(self, event: Event) -> None:
        self.refresh()
        if not isinstance(event, ButtonEvent) or event.pressed("back"):
            super().take(event)
        elif may_use(self.app, self._seat, event.pad):
            self._pad = event.pad
            if event.pad and event.pressed("swing"):
                self.do("go")
            else:
                super().take(event)
        elif event.pressed("accept") or event.pressed("swing"):
            self.deny(self["Card/Device"])

    def go_on(self) -> None:
        self._play.hand_to(self._pad)
        self.flow.back_to_play()
