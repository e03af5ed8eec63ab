"""A play, as a row of the log."""

from collections.abc import Mapping

from rules.maths import FOOT
from rules.play import Play
from rules.setup import RoundSetup

COLUMNS = (
    *("park", "pitcher", "batter", "pitch", "special_ball", "pitcher_ball"),
    *("pressed_at", "late_ms", "along_cm", "under_cm", "zone", "grade", "green"),
    *("exit_mph", "launch_deg", "direction_deg", "distance_ft", "result"),
    *("pitch_number", "pitch_mph", "hold_x", "hold_y", "coins", "mode", "difficulty", "seed", "player"),
)
NUMBERS = frozenset(
    (
        *("pressed_at", "late_ms", "along_cm", "under_cm", "exit_mph", "launch_deg", "direction_deg"),
        *("distance_ft", "pitch_number", "pitch_mph", "hold_x", "hold_y", "coins", "seed"),
    )
)
Row = Mapping[str, str | float | None]


def row_of(play: Play, setup: RoundSetup, pressed_at: float | None, mode: str, player: str) -> Row:
    pitch, swing, hit = play.pitch, play.swing, play.hit
    row: dict[str, str | float | None] = {
        "park": setup.park.id,
        "pitcher": setup.pitcher.id,
        "batter": setup.batter.id,
        "pitch": pitch.kind,
        "special_ball": pitch.park_ball.id if pitch.park_ball else None,
        "pitcher_ball": pitch.pitcher_ball.id if pitch.pitcher_ball else None,
        "green": "true" if play.green else "false",
        "result": play.result,
        "pitch_number": pitch.number,
        "pitch_mph": round(pitch.mph, 1),
        "coins": play.coins,
        "mode": mode,
        "difficulty": setup.difficulty,
        "seed": setup.seed,
        "player": player,
    }
    if swing:
        row |= {
            "pressed_at": pressed_at and round(pressed_at, 6),
            "late_ms": round(swing.late_ms, 2),
            "along_cm": round(swing.along * 100, 2),
            "under_cm": round(swing.under * 100, 2),
            "hold_x": round(swing.hold[0], 2),
            "hold_y": round(swing.hold[1], 2),
        }
    if swing and swing.contact:
        row |= {"zone": swing.contact.zone, "grade": swing.contact.grade}
    if hit and play.flight:
        row |= {
            "exit_mph": round(hit.mph, 1),
            "launch_deg": round(hit.launch, 1),
            "direction_deg": round(hit.direction, 1),
            "distance_ft": round(play.flight.distance / FOOT, 1),
        }
    return row
