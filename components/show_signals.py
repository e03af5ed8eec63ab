"""Signals of the show around a round. None of them changes a result."""

from components.at_bat import Phase
from engine import Signal
from rules.count import Step
from rules.flight_events import FlightChange
from rules.play import Play

phase_entered: Signal[Phase] = Signal("phase_entered", "The round has gone on to another phase.")
firework_launched: Signal[None] = Signal("firework_launched", "A rocket leaves the ground.")
firework_burst: Signal[None] = Signal("firework_burst", "A rocket bursts.")
hit_stop: Signal[float] = Signal("hit_stop", "Contact holds the picture, for this many seconds.")
ball_taken: Signal[None] = Signal("ball_taken", "A fielder or a fan gets a mitt to a hit.")
step_counted: Signal[tuple[int, Step]] = Signal("step_counted", "The count of a score shows its nth step.")
score_counted: Signal[Play] = Signal("score_counted", "The count of a score comes to its sum.")
ball_turned: Signal[FlightChange] = Signal("ball_turned", "A hit is seen to split, jump or turn sharply.")
fielding_planned: Signal[None] = Signal("fielding_planned", "It is settled who will take a hit, and when.")
