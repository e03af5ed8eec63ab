"""The game's sound, as the shell and the screens use it."""

from beanball.sounds.sound import Sound

__all__ = ["Sound"]
