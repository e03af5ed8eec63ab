"""Stops a mod from changing what plays outside the rules' stage, where the frame rate would decide when."""

from beanball.derby.entities import Playing
from components.at_bat import AtBat, Phase
from components.bat import Bat
from engine import System, UserError, World, place_of

_REMEDY = (
    "That would make results depend on the frame rate. "
    "Change it in a system whose stage is 'rules', or in the handler of a round's signal."
)


class FrameGuard:
    """Compares all that plays with how the rules left it."""

    def __init__(self, world: World) -> None:
        code = world.single(Playing).content.code
        self._modded = {*code.systems, *(type(code.balls[name]) for name in code.owners)}
        self._playing, self._at_bat, self._bat = world.single(Playing), world.single(AtBat), world.single(Bat)
        self._noted: dict[str, object] = {}

    def note(self) -> None:
        """Accepts things as they are."""
        self._noted = self._state()

    def check(self) -> None:
        """Checks that no per-frame system has changed what the rules read. Raises UserError if one has."""
        if part := self._changed():
            raise UserError(f"a mod's tween, motion or handler has changed {part} between frames. {_REMEDY}")

    def check_after(self, system: System) -> None:
        """Makes that check after one of a mod's systems, so that the error can name it."""
        if (kind := type(system)) in self._modded and (part := self._changed()):
            raise UserError(
                f"{place_of(kind)}: {kind.__name__} runs each frame, and changed {part}. {_REMEDY}"
            )

    def _changed(self) -> str | None:
        return next((part for part, state in self._state().items() if state != self._noted[part]), None)

    def _state(self) -> dict[str, object]:
        at_bat, (park, pitcher, batter) = self._at_bat, self._playing.read()
        # In the windup the pitch is only a preview of the ball's components.
        thrown = None if at_bat.phase is Phase.WINDUP else (at_bat.pitch, self._bat.reach)
        return {
            "the park": park,
            "the pitcher": pitcher,
            "the batter": batter,
            "the ball's components": self._playing.read_ball(),
            "the bat": vars(self._bat) | {"reach": None},
            "the round": (vars(at_bat) | {"pitch": None, "plays": len(at_bat.plays)}, thrown),
        }
