"""What a party's screens say of its players: their devices and their places."""

from beanball.app.shell import App
from beanball.games.party.game import Party, Seat
from beanball.modes.words import counted
from beanball.screens.boards import write
from components.palette import GOLD, MIST, NAVY, WHITE
from engine import Canvas, Point


def device_name(pad: int | None) -> str:
    return "ANY" if pad is None else f"GAMEPAD {pad}" if pad else "KEYS AND MOUSE"


def own_pad(app: App, seat: Seat) -> int | None:
    """The device that is a player's alone. None if any will do, or if theirs is unplugged."""
    return seat.pad if seat.pad in (0, *app.input.pads) else None


def may_use(app: App, seat: Seat, pad: int) -> bool:
    return own_pad(app, seat) in (None, pad)


def standings(party: Party, lit: Seat, size: Point, shown: int | None = None, final: bool = False) -> Canvas:
    """Draws a line for each player, the lit one in their colour. Ties share a place until `final`.

    In mid-turn, `shown` stands for the lit player's score, and no home runs are given away.
    """
    seats = party.standings() if final else party.seats
    scores = {seat: shown if seat is lit and shown is not None else seat.score for seat in seats}
    canvas, width, row = Canvas(), size[0], size[1] / len(seats)
    for index, seat in enumerate(sorted(seats, key=lambda seat: -scores[seat])):
        place = 1 + (index if final else sum(other > scores[seat] for other in scores.values()))
        y, on = row * (index + 0.5), seat is lit
        note = counted(seat.home_runs, "HOME RUN") if shown is None else ""
        canvas.box((width / 2, y), (width, row - 4), seat.color if on else NAVY, radius=row * 0.3)
        canvas.circle((row / 2, y), row * 0.32, NAVY if on else seat.color)
        write(canvas, str(place), (row / 2, y), row * 0.44, WHITE if on else NAVY, row, 0.5)
        room = width * (0.36 if note else 0.48)
        write(canvas, seat.name.upper(), (row * 1.05, y), row * 0.5, NAVY if on else WHITE, room)
        write(canvas, note, (width * 0.76, y), row * 0.34, NAVY if on else MIST, width * 0.27, 1)
        write(canvas, f"{scores[seat]:,}", (width - 10, y), row * 0.58, NAVY if on else GOLD, width * 0.21, 1)
    return canvas
