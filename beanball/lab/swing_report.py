"""A swing and a flight, as JSON and as lines for a person."""

from rules.flight import Flight
from rules.maths import FOOT
from rules.play import Play, Result
from rules.verdict import Verdict


def length(metres: float) -> str:
    return f"{metres:.1f} m ({metres / FOOT:.0f} ft)"


def flight_json(flight: Verdict, result: Result) -> dict[str, object]:
    facts = {"distance_m": flight.distance, "hang_s": flight.hang_s, "apex_m": flight.apex, "result": result}
    return facts | {"touched": list(flight.touched)} if isinstance(flight, Flight) else facts


def flight_facts(flight: Verdict, result: Result) -> dict[str, str]:
    facts = {"carry": length(flight.distance), "hang": f"{flight.hang_s:.2f} s", "apex": length(flight.apex)}
    if flight.wall and flight.fair:
        facts["wall"] = (
            f"{length(abs(flight.wall.clearance))} {'over' if flight.cleared else 'below'} the top"
        )
    if isinstance(flight, Flight) and flight.touched:
        facts["touched"] = ", ".join(flight.touched)
    if isinstance(flight, Flight) and flight.targets:
        facts["targets"] = ", ".join(f"{target.label} ({target.coins} coins)" for target in flight.targets)
    return facts | {"result": result.replace("_", " ")}


def swing_json(play: Play) -> dict[str, object]:
    swing, hit = play.swing, play.hit
    if not (swing and swing.contact and hit and play.flight):
        return {"contact": False, "on_time": swing is not None and swing.on_time}
    return {
        "contact": True,
        "zone": swing.contact.zone,
        "grade": swing.contact.grade,
        "quality": swing.contact.quality,
        "green": play.green,
        "earns_replay": swing.contact.earns_replay,
        "spray_deg": swing.spray,
        "exit_mph": hit.mph,
        "launch_deg": hit.launch,
        "direction_deg": hit.direction,
        "curve": hit.curve,
        "coins": play.coins,
        **flight_json(play.flight, play.result),
    }


def swing_facts(play: Play) -> dict[str, str]:
    swing, hit = play.swing, play.hit
    if swing is None:
        return {"result": "no swing: the press came before the release, or after the call"}
    if not (swing.contact and hit and play.flight):
        why = "SWUNG ON TIME, but off the ball" if swing.on_time else "late" if swing.late_ms > 0 else "early"
        return {"result": f"whiff: {why}", "reach": f"{swing.reach * 100:.1f} cm from the barrel"}
    contact = swing.contact
    return {
        "grade": f"{contact.grade}{', GREEN' if contact.green else ''}",
        "zone": f"{contact.zone}, quality {contact.quality:.2f}",
        "spray": f"{swing.spray:z.1f} degrees, timing {contact.timing:.2f}",
        "exit": f"{hit.mph:.1f} mph",
        "launch": f"{hit.launch:z.1f} degrees",
        "direction": f"{hit.direction:z.1f} degrees, curving {hit.curve:z.2f} m/s^2",
        **flight_facts(play.flight, play.result),
        "coins": str(play.coins),
    }


def words_of(play: Play) -> dict[str, str]:
    """What a hook has made the banner say, if any has."""
    said = " ".join(filter(None, (play.award.call, play.award.reason)))
    return {"call": said} if said else {}
