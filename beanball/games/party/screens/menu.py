"""The choices before a party: the game, and who is playing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from beanball.app.shell import App
from beanball.content import Titles
from beanball.games.party.file import party_file
from beanball.games.party.game import FEWEST_GUESTS, Party, PartyChoices, guests_for
from beanball.games.party.screens.flow import PartyFlow
from beanball.games.party.screens.seats import device_name
from beanball.modes.words import counted
from beanball.screens.backdrop import Backdrop
from beanball.screens.batters import among_batters
from beanball.screens.kit.choice import Choice
from beanball.screens.kit.form import Form
from beanball.screens.name import NamePage
from beanball.screens.settings import FieldsForm
from beanball.storage.settings import MOST_GUESTS, Guest
from engine import Box, Event, PadEvent
from rules.specs import BatterSpec

_ROW_HEIGHT = 42
_GAMES = {False: "DERBY", True: "DUEL"}
_ABOUT = "In a derby, all face the same pitches. In a duel, you pitch to each other."


def _guests(app: App) -> list[Guest]:
    return guests_for(app.content, MOST_GUESTS, app.settings.guests)


class PartyPage(Form):
    """Starts a party or a duel."""

    place = "left"

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app, "PARTY")
        self._backdrop, self._terms, content = backdrop, party_file(app.content), app.content
        self.picked["innings"] = self._terms.innings
        self._pads: dict[int, int | None] = {}
        """The devices that have been chosen, by seat."""
        self.pick("GAME", "duel", _GAMES, _ABOUT)
        self.pick(
            "PARK",
            "park",
            Titles(content.parks),
            "Its own special balls come too.",
        )
        self.pick(
            "LENGTH",
            "innings",
            {count: counted(count, "INNING") for count in range(1, 6)},
            "Everyone bats once an inning. A tie has a swing-off.",
        )
        self.pick(
            "PLAYERS",
            "players",
            {count: str(count) for count in range(FEWEST_GUESTS, MOST_GUESTS + 1)},
            "Pass one device round, or use one each.",
        )
        about = "Choose a name, a batter, a device and assists."
        self._seats = [self.entry("", "", partial(self._edit, seat), about) for seat in range(MOST_GUESTS)]
        for row in self.rows.children.values():
            row[Box].size = self.width, _ROW_HEIGHT
        self.menu.focus = self.button("PLAY BALL!", self._play, "ball", _ABOUT)
        self.button("BACK", self.back, "left")

    def refresh(self) -> None:
        content, guests = self.app.content, _guests(self.app)
        self._backdrop.show(content.parks.spec(self.picked["park"]), content.batters.spec(guests[0].batter))
        for seat, (row, guest) in enumerate(zip(self._seats, guests, strict=True)):
            row.visible, pad = seat < self.picked["players"], self._pad_of(seat)
            notes = content.batters.spec(guest.batter).name, "" if pad is None else device_name(pad)
            self.say(row.find("Name"), guest.name.upper(), self._terms.colors[seat])
            self.say(row.find("Value"), ", ".join(filter(None, (*notes, "assists" * guest.assisted))).upper())

    def take(self, event: Event) -> None:
        if isinstance(event, PadEvent):
            self.show()
        super().take(event)

    def _pad_of(self, seat: int) -> int | None:
        """Unless they choose, the players get a gamepad each if there are enough, or else share."""
        pads = sorted(self.app.input.pads)
        usual = pads[seat] if seat < self.picked["players"] <= len(pads) else None
        chosen = self._pads.get(seat, usual)
        return chosen if chosen in (0, *pads) else None

    def _edit(self, seat: int) -> None:
        pads = {pad: device_name(pad) for pad in (None, 0, *sorted(self.app.input.pads))}
        device = Choice(
            pads,
            lambda: pad if (pad := self._pad_of(seat)) in pads else None,
            partial(self._pads.__setitem__, seat),
        )
        pose = partial(self._backdrop.show, self.app.content.parks.spec(self.picked["park"]))
        self.app.director.push(GuestPage(self.app, seat, device, pose))

    def _play(self) -> None:
        app, picked = self.app, self.picked
        turn = self._terms.duel.turn if picked["duel"] else self._terms.turn
        choices = PartyChoices(duel=picked["duel"], park=picked["park"], pitches=picked["innings"] * turn)
        party = Party(app.content, _guests(app)[: picked["players"]], choices)
        for seat in party.seats:
            seat.pad = self._pad_of(seat.number)
        app.director.push(PartyFlow(app, party))


class GuestPage(FieldsForm):
    """Changes one player's name, batter, device and assists. All but the device are kept for next time."""

    place = "left"

    def __init__(
        self, app: App, seat: int, device: Choice[int | None], pose: Callable[[BatterSpec], object]
    ) -> None:
        super().__init__(app, f"PLAYER {seat + 1}")
        self._seat, self._pose = seat, pose
        self._name = self.entry("NAME", "", self._rename, "It is kept for the next party.")
        batters = among_batters(app, partial(self.value, "batter"), partial(self.change, "batter"))
        self.choice("BATTER", batters, "Two players may pick the same one.")
        self.choice("DEVICE", device, "With ANY, you bat with whatever you start your turn with.")
        self.assist_rows()
        self.button("DONE", self.back, "left")

    @property
    def _guest(self) -> Guest:
        return _guests(self.app)[self._seat]

    def refresh(self) -> None:
        self.say(self._name.find("Value"), self._guest.name.upper())
        self._pose(self.app.content.batters.spec(self._guest.batter))

    def value(self, field: str) -> Any:
        return getattr(self._guest, field)

    def change(self, field: str, value: object) -> None:
        guests = [dict(guest) for guest in _guests(self.app)]
        guests[self._seat][field] = value
        self.app.change_settings(guests=guests)

    def _rename(self) -> None:
        name = self._guest.name
        given = "" if name == f"Player {self._seat + 1}" else name
        self.app.director.push(NamePage(self.app, given, partial(self.change, "name")))
