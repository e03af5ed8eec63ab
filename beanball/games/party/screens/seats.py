"""What a party's screens say of its players: their devices and their places."""

from beanball.app.shell import App
from beanball.games.party.game import Party, Seat
from beanball.modes.words import counted
from beanball.screens.boards import Standing


def device_name(pad: int | None) -> str:
    return "ANY" if pad is None else f"GAMEPAD {pad}" if pad else "KEYS AND MOUSE"


def own_pad(app: App, seat: Seat) -> int | None:
    """The device that is a player's alone. None if any will do, or if theirs is unplugged."""
    return seat.pad if seat.pad in (0, *app.input.pads) else None


def may_use(app: App, seat: Seat, pad: int) -> bool:
    return own_pad(app, seat) in (None, pad)


def standings_of(party: Party, lit: Seat, shown: int | None = None) -> list[Standing]:
    """The standings in mid-game, where ties share a place. `shown` stands for the lit player's score."""
    scores = {seat: shown if seat is lit and shown is not None else seat.score for seat in party.seats}
    return [
        Standing(
            1 + sum(other > scores[seat] for other in scores.values()),
            seat.name,
            seat.color,
            scores[seat],
            counted(seat.home_runs, "HOME RUN"),
            seat is lit,
        )
        for seat in sorted(scores, key=lambda seat: -scores[seat])
    ]
