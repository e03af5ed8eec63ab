"""Shortens the wait after a hit that earns a replay, to about eight seconds from contact to the next pitch.

It runs the clock faster, and leaves the phases their lengths. Those set the park's clock, and so
where its moving things are for the next hit.
"""

from beanball.derby.clock import Clock
from components.at_bat import AtBat, Phase
from components.hit_flight import arrival_s, highlight_s
from rules.maths import clamp

_CRACK_S = 0.5
"""The start of a flight, which is never hurried."""
_FLIGHT_S, _COUNTED_FLIGHT_S = 3.2, 2.6
"""The real seconds that the rest of the flight should take, without and with a count to follow."""
_COUNT_S = 1.6
"""The most real seconds that a Tour's count should take. Its sum is never hurried."""
_FASTEST, _LANDED, _REPLAYED = 2.5, 1.25, 1.75


def hurry(clock: Clock, at_bat: AtBat, stamp: float, usual_speed: float = 1) -> None:
    """Sets the clock's speed for the frame at a stamp."""
    clock.speed = usual_speed * _haste(at_bat)
    if at_bat.phase is Phase.REPLAY and at_bat.play and (flight := at_bat.play.flight):
        contact_shown = clock.time_of(stamp) >= at_bat.phase_start + at_bat.replay[0].seconds
        # The landing has only just been seen, or a count has taken the time that it would have.
        if contact_shown and (at_bat.play.award.steps or highlight_s(flight) == arrival_s(flight)):
            clock.skip_to(at_bat.phase_end)


def _haste(at_bat: AtBat) -> float:
    play = at_bat.play
    if not (play and play.flight and play.swing and play.swing.contact and play.swing.contact.earns_replay):
        return 1
    if at_bat.phase is Phase.REPLAY:
        return _REPLAYED
    since, flight = at_bat.time - play.swing.at, play.flight
    if not at_bat.watching_a_hit or at_bat.skipped or at_bat.steers_read is not None or since < _CRACK_S:
        return 1
    if play.award.steps and at_bat.phase is Phase.RESULT and at_bat.time >= at_bat.count_span[0]:
        start, end = at_bat.count_span
        return max((end - start) / _COUNT_S, 1) if at_bat.time < end else 1
    lands = max(map(arrival_s, flight.balls))
    if since > lands:
        return _LANDED
    return clamp((lands - _CRACK_S) / (_COUNTED_FLIGHT_S if play.award.steps else _FLIGHT_S), 1, _FASTEST)
