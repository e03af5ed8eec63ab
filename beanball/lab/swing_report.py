"""A swing and a flight, as JSON and as lines for a person."""

from collections.abc import Sequence

from components.on_flight import owner_of
from rules.flight import Flight
from rules.maths import FOOT
from rules.play import Play, Result, result_of
from rules.verdict import Verdict


def length(metres: float) -> str:
    return f"{metres:.1f} m ({metres / FOOT:.0f} ft)"


def flight_json(flight: Verdict, result: Result, green: bool = False) -> dict[str, object]:
    """Describes a hit. All but `balls`, `broke` and `bonuses` is about its best ball."""
    facts = {"distance_m": flight.distance, "hang_s": flight.hang_s, "apex_m": flight.apex, "result": result}
    if not isinstance(flight, Flight):
        return facts
    return facts | {
        "touched": list(flight.touched),
        "balls": [
            {"result": result_of(ball, green), "distance_m": ball.distance, "touched": list(ball.touched)}
            for ball in flight.balls
        ],
        "broke": [target.path for target in flight.targets],
        "bonuses": [bonus.label for bonus in flight.bonuses],
    }


def flight_facts(flight: Verdict, result: Result, green: bool = False) -> dict[str, str]:
    """Describes a hit for a person, leaving out what did not happen."""
    facts = {"carry": length(flight.distance), "hang": f"{flight.hang_s:.2f} s", "apex": length(flight.apex)}
    if flight.wall and flight.fair:
        facts["wall"] = (
            f"{length(abs(flight.wall.clearance))} {'over' if flight.cleared else 'below'} the top"
        )
    if isinstance(flight, Flight):
        facts |= {name: ", ".join(words) for name, words in _happenings(flight, green).items() if words}
    return facts | {"result": result.replace("_", " ")}


def _happenings(flight: Flight, green: bool) -> dict[str, Sequence[str]]:
    turns: dict[str, list[float]] = {}
    for turn in flight.turns:
        turns.setdefault(f"{turn.kind} by {turn.by}", []).append(turn.time)
    balls = {
        f"ball {ball.ball}": (result_of(ball, green).replace("_", " "), length(ball.distance), *ball.touched)
        for ball in (flight.balls if flight.others else ())
    }
    return {
        "touched": flight.touched,
        "changed": [
            f"{turn} x{len(times)} from {times[0]:.2f} to {times[-1]:.2f} s"
            if times[1:]
            else f"{turn} at {times[0]:.2f} s"
            for turn, times in turns.items()
        ],
        **balls,
        "targets": [f"{each.label} ({each.coins} coins)" for each in flight.targets],
        "bonuses": [f"{each.label} ({each.coins} coins)" for each in flight.bonuses],
        "dropped": [each.why for each in flight.dropped],
    }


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
        **flight_json(play.flight, play.result, play.green),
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
        **flight_facts(play.flight, play.result, play.green),
        "coins": str(play.coins),
    }


def award_facts(play: Play) -> dict[str, str]:
    """What a play pays and costs, once its hooks have had their say."""
    award = play.award
    facts = {"score": str(award.score), "coins": str(award.coins), "cost": award.cost.replace("_", " ")}
    acts = ((act, owner_of(act, play.pitch.modifiers)) for act in (play.flight.tricks if play.flight else ()))
    if acted := dict.fromkeys(f"{owner.name} at {act.time:.1f} s" for act, owner in acts if owner):
        facts["items"] = ", ".join(acted)
    return facts | words_of(play) | ({"next balls": ", ".join(award.next_balls)} if award.next_balls else {})


def words_of(play: Play) -> dict[str, str]:
    """What a hook has made the banner say, if any has."""
    said = " ".join(filter(None, (play.award.call, play.award.reason)))
    return {"call": said} if said else {}
