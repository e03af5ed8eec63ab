"""The default controls, and the player's changes to them."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator

from engine import SceneLoader, to_id
from engine.input.controls import Bindings, rebound
from engine.input.names import CONTROLS, check_control
from engine.platform.macos import usable_control

REBINDABLE = (
    "swing", "hold-up", "hold-left", "hold-down", "hold-right", "aim-up", "aim-left", "aim-down", "aim-right",
    "snack", "pause", "retry", "dev-menu", "fullscreen",
)  # fmt: skip
"""The menus' actions are not among them, so no choice of keys can lock a player out of the settings."""

Table = dict[str, tuple[Annotated[str, AfterValidator(check_control)], ...]]


def _real(controls: Sequence[str]) -> tuple[str, ...]:
    """A slip in the settings file must not keep the game from starting."""
    return tuple(control for control in map(to_id, controls) if control in CONTROLS)


class Controls:
    """Merges the default bindings with the player's changes.

    `changes` is what the settings keep: only the actions that differ from the defaults.
    """

    def __init__(self, loader: SceneLoader) -> None:
        written = loader.load_data("app/bindings.yaml", Table)
        self._defaults = {
            action: tuple(map(usable_control, controls)) for action, controls in written.items()
        }

    def bindings(self, changes: Bindings) -> Table:
        chosen = {to_id(action): _real(controls) for action, controls in changes.items()}
        return self._defaults | {action: chosen[action] for action in REBINDABLE if chosen.get(action)}

    def changes_after(self, changes: Bindings, action: str, control: str) -> Table:
        """Binds a control. An action that it would leave with none at all keeps it too."""
        before = self.bindings(changes)
        after = rebound({name: before[name] for name in REBINDABLE}, action, control)
        after = {name: controls or before[name] for name, controls in after.items()}
        return {
            name: controls for name, controls in after.items() if set(controls) != set(self._defaults[name])
        }
