"""What happens in a round. Scenes connect to these by name."""

from engine import Signal
from engine.scene.local_events import NodeEvent
from rules.flight import Flight
from rules.inputs import Input
from rules.interruption import Interruption
from rules.pitch import Pitch
from rules.play import Play, Tally
from rules.solids import Touch
from rules.specs import ParkSpec
from rules.swing import Hit, Swing

WINDUP = Signal[Pitch]("windup", "The pitcher starts to wind up.")
RELEASE = Signal[Pitch]("release", "The ball leaves the hand.")
REACTED = Signal[Pitch]("reacted", "A pitch in flight has read the batter's aim.")
SWING = Signal[Pitch]("swing", "The batter starts to swing.")
CAUGHT = Signal[Pitch]("caught", "The pitch reaches the mitt.")
DROPPED = Signal[Pitch]("dropped", "The pitch is called off. One that was in its windup is dealt again.")
INTERRUPTED = Signal[Interruption]("interrupted", "A pause, a stall or a quit has been ruled on.")

PLAYED = Signal[Play](
    "played", "The rules have settled a play, steering and all. Its result is not yet shown."
)
CONTACT = Signal[Play]("contact", "The bat meets the ball.")
GREEN = Signal[Play]("green", "That contact was on the sweet spot and on time.")
WHIFF = Signal[Play]("whiff", "A swing misses.")

WALL = Signal[Touch]("wall", "A hit bounces off the wall.")
BOUNCE = Signal[Touch]("bounce", "A hit bounces on the ground.")
FLIGHT_CHANGED = Signal[NodeEvent](
    "flight_changed", "A special ball is seen to redirect, split or stop its hit. Only its own scene hears."
)
LANDED = Signal[Play]("landed", "A hit first comes down, in the park or beyond it.")

DECIDED = Signal[Play]("decided", "Any play's result is shown, and the tally changes.")
HOME_RUN = Signal[Play]("home_run", "A fair ball clears the wall.")
FOUL = Signal[Play]("foul", "A hit turns out foul.")
STRIKE = Signal[Play]("strike", "A whiff, or a strike taken.")
OUT = Signal[Play]("out", "A play has cost an out.")

REPLAY_START = Signal[Play]("replay_start", "A slow-motion replay starts.")
REPLAY_END = Signal[Play]("replay_end", "It ends, or is skipped.")

ROUND_WON = Signal[Tally]("round_won", "The round ends with its quota met.")
ROUND_LOST = Signal[Tally]("round_lost", "The round ends short of its quota.")
ROUND_OVER = Signal[Tally]("round_over", "The round ends, either way.")

# How the rules' systems hand a play on to one another.
INPUT = Signal[Input]("input", "An aim, a held direction, a press or a drop reaches the rules.")
DEALT = Signal[Pitch]("dealt", "The rolls have chosen the next pitch. Its windup follows at once.")
PARK_CHANGED = Signal[ParkSpec]("park_changed", "The rules have changed the park's air or wall.")
SWING_MET = Signal[Swing]("swing_met", "A swing meets the ball. It comes first, for what cannot wait.")
BAT_MET = Signal[Hit]("bat_met", "A hit comes off the bat. Its flight is not yet known.")
BAT_MISSED = Signal[Swing]("bat_missed", "A swing has missed. Its cost is not yet known.")
LAUNCHED = Signal[Flight]("launched", "A hit's flight is known. Its award is not.")
STEERED = Signal[Flight]("steered", "The held keys have changed the rest of a hit's flight, and so its play.")
STEERING_OVER = Signal[None]("steering_over", "A hit has read the held keys for the last time.")
