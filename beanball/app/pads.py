"""What the game says about gamepads, and what a hit feels like in one."""

from engine import PadEvent
from engine.input.events import UnknownPadEvent
from rules.swing import Contact, Grade

Rumble = tuple[float, float, float]
"""The heavy motor's strength, the light one's, and the seconds for which they run."""

RUMBLES: dict[Grade, Rumble] = {
    Grade.WEAK: (0.1, 0.35, 0.07),
    Grade.GOOD: (0.4, 0.4, 0.1),
    Grade.GREAT: (0.7, 0.55, 0.15),
    Grade.PERFECT: (1.0, 0.8, 0.22),
}
_GREEN_RUMBLE = (1.0, 1.0, 0.35)


def rumble_of(contact: Contact) -> Rumble:
    """Chooses the rumble for a contact: a weak hit buzzes, and a good one thumps."""
    return _GREEN_RUMBLE if contact.green else RUMBLES[contact.grade]


def pad_notice(event: PadEvent | UnknownPadEvent) -> str:
    if isinstance(event, UnknownPadEvent):
        return (
            f"{event.name} is not a gamepad that the game knows. Try its XInput mode, or run beanball doctor."
        )
    return f"{event.name} is connected." if event.connected else f"{event.name} was unplugged."
