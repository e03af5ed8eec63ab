"""The game's sound, as the shell and the screens use it."""

from beanball.content.sounds import sound_files
from beanball.sounds.sound import Sound

__all__ = ["Sound", "sound_files"]
