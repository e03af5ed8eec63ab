"""Shows state and signals. It names no ball."""

from systems.hud.system import HudSystem

__all__ = ["HudSystem"]
