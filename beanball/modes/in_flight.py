"""A pitch that was in the air when the game stopped. It is ruled on when the run is resumed."""

from typing import Annotated, Self

from pydantic import Field, PositiveInt

from beanball.derby import Clock, InputSource, Recording
from beanball.storage.format import Format, Stored
from components.at_bat import AtBat, Phase
from components.bat import Bat
from rules.flight_events import MOST_EVENTS
from rules.inputs import Aim, Drop, Hold, Input, Press

_JUST_AFTER_S = 1e-6
"""An input comes before what the rules do at its instant, and the stop must come after a steer."""
_Seconds = Annotated[float, Field(ge=0, le=3600)]
_Number = Annotated[float, Field(ge=-1e9, le=1e9)]


class InFlight(Stored):
    """How far a pitch had come, and what the batter had done about it."""

    round: PositiveInt
    number: PositiveInt
    time: _Seconds
    aim: tuple[_Number, _Number]
    hold: tuple[_Number, _Number]
    pressed: _Seconds | None = None
    steers: Annotated[tuple[tuple[_Seconds, _Number, _Number], ...], Field(max_length=MOST_EVENTS)] = ()
    """For a hit that was being steered: when the keys had been read so far, and what they were."""

    @classmethod
    def of(cls, round_number: int, at_bat: AtBat, bat: Bat) -> Self:
        number, time = at_bat.pitch.number, at_bat.time
        made, flight = bat.swing or bat, at_bat.play.flight if at_bat.play else None
        read = flight.steers[: at_bat.steers_read] if flight and bat.swing else ()
        steers = tuple((bat.swing.at + t, *hold) for t, hold in read) if bat.swing else ()
        time += _JUST_AFTER_S * bool(flight)
        return cls(
            round=round_number,
            number=number,
            time=time,
            aim=made.aim,
            hold=made.hold,
            pressed=bat.pressed,
            steers=steers,
        )


IN_FLIGHT = Format("beanball-pitch", InFlight, migrations=(dict,), compact=True)


class Resumed:
    """Takes a round straight to the instant at which it stopped, interrupts it there, and then hands over."""

    def __init__(self, pitch: InFlight, source: InputSource) -> None:
        number, pressed = pitch.number, pitch.pressed
        inputs: list[Input] = [Aim(number, 0, *pitch.aim), Hold(number, 0, *pitch.hold)]
        inputs += [] if pressed is None else [Press(number, pressed)]
        inputs += (Hold(number, *each) for each in pitch.steers)
        self._time = max(pitch.time, pressed or 0)
        self._past: Recording | None = Recording([*inputs, Drop(number, self._time)])
        self._number, self._source = number, source

    def next(self, at_bat: AtBat, clock: Clock, until: float) -> Input | None:
        if self._past is None or at_bat.pitch.number != self._number:
            return self._source.next(at_bat, clock, until)
        if not clock.started:  # the ballpark's card is still up, and would hide the call
            return None
        clock.skip_to(self._time)
        released = at_bat.phase not in (Phase.READY, Phase.WINDUP)
        event = self._past.next(at_bat, clock, until) if released else None
        if isinstance(event, Drop):
            self._past = None
        return event
