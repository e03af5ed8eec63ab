"""The game's sound, as the shell and the screens use it."""

from beanball.sounds.sound import Sound, sound_files

__all__ = ["Sound", "sound_files"]
