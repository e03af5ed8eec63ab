"""A park's music. It only listens: no result depends on it."""

from components.at_bat import AtBat, Phase
from components.calls import Call, call_of, on_last_out
from components.show_signals import phase_entered
from components.sound import Music
from components.toys.mood import music_share
from engine import Mixer, SoundOutput, System
from engine.audio.clip import is_recording

_BY_STREAK = 0, 0.35, 0.7, 1
_UNDER_THE_ORGAN = 0.12
"""The organist's fanfare is in a key of its own."""
_IN_STEP = 1e-4
"""A part that is not wanted plays on at this volume, so that it comes in on the beat."""
_LISTENS_EVERY_S = 0.1
"""Within a phase only a mood changes the volume, and that is slow."""
_DUCK_S, _SWELL_S, _LEASE_S = 0.2, 1.2, 1.0


class MusicSystem(System):
    """Plays the park's `Music` from the first windup, and adds its parts for a streak and the last out."""

    _begun = False

    def process(self, dt: float) -> None:
        if output := self.world.optional(SoundOutput):
            at_bat = self.world.single(AtBat)
            self._begun |= at_bat.phase is not Phase.READY
            for _, (music,) in self.world.query(Music):
                if music.tune is not None:
                    self._play(music.tune, music.volume * music_share(self.world), at_bat, output.mixer)
        self.sleep(phase_entered, seconds=_LISTENS_EVERY_S)

    def _play(self, tune: str, volume: float, at_bat: AtBat, mixer: Mixer) -> None:
        wanted = {
            tune: 1,
            f"{tune}-streak": _BY_STREAK[min(at_bat.tally.streak, len(_BY_STREAK) - 1)],
            f"{tune}-last-out": on_last_out(at_bat.setup.goal, at_bat.tally),
        }
        parts = {name: level for name, level in wanted.items() if name in mixer.clips or is_recording(name)}
        # The parts start together, so all wait for any that is still being made.
        coming = [name for name in parts if not mixer.ready(name) and mixer.prepare(name)]
        if coming or not mixer.ready(tune) or not self._begun:
            return
        fanfare = at_bat.phase is Phase.RESULT and at_bat.play and call_of(at_bat.play) is Call.HOME_RUN
        hushed = _UNDER_THE_ORGAN if fanfare else 1
        for name, level in parts.items():
            if at_bat.phase is not Phase.OVER:
                fade = _DUCK_S if fanfare else _SWELL_S
                mixer.loop(name, max(level * volume * hushed, _IN_STEP), fade, _LEASE_S, "music")
            elif name in mixer.playing:
                mixer.loop(name, 0, _DUCK_S, bus="music")
