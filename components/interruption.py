"""How the game tells a player what became of an interrupted pitch."""

from rules.interruption import Interruption

RULINGS = {
    Interruption.HELD: ("SAME PITCH", "IT HAD NOT BEEN THROWN YET"),
    Interruption.SWUNG: ("THE SWING STANDS", "IT HAD ALREADY BEGUN"),
    Interruption.PASSED: ("THE PITCH STANDS", "IT HAD ALREADY PASSED"),
    Interruption.DROPPED: ("NO PITCH", "IT COSTS NOTHING"),
    Interruption.LAST_DROPPED: ("NO PITCH", "FREE THIS ONCE: THE NEXT COUNTS AS TAKEN"),
    Interruption.TAKEN: ("CALLED AS IF TAKEN", "THIS ROUND'S FREE DROP IS SPENT"),
}
"""What was done, and why."""
