"""Testing a mod's balls, items and parks: throw a pitch, make a hit and read the play, with no window."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from beanball.content import Content, GlobalOptions
from beanball.lab.bench import held_keys, lab_umpire
from rules.pitch import Pitch
from rules.play import Play
from rules.swing import Hit, on_time_press, swing_at
from rules.throwing import reacted_to_still_aim


class Bench:
    """Plays pitches down the middle by the game's own rules. Each play is the next one's past.

    `ball` is on every pitch, and neither the park nor the pitcher rolls any other.
    Raises UserError for a broken mod or an unknown id.
    """

    def __init__(
        self,
        *mods: str | Path,
        ball: str | None = None,
        items: Sequence[str] = (),
        rule: str | None = None,
        park: str | None = None,
        batter: str | None = None,
        seed: int = 0,
    ) -> None:
        content = Content(GlobalOptions(tuple(map(Path, mods))))
        umpire = lab_umpire(
            content, park=park, batter=batter, seed=seed, forced_ball=ball, items=items, rule=rule
        )
        setup, pitching = umpire.setup, content.tuning.pitching
        plain = replace(
            setup,
            park=replace(setup.park, balls=()),
            pitcher=replace(setup.pitcher, balls=()),
            forced_pitch=next(iter(pitching.types)),
            forced_target=pitching.zone_middle,
        )
        self._umpire = replace(umpire, setup=plain)

    def pitch(self) -> Pitch:
        """Gives the coming pitch, without playing it."""
        return self._umpire.pitch(self._umpire.setup.first_pitch)

    def take(self) -> Play:
        """Lets the pitch go by."""
        pitch = self.pitch()
        pitch = reacted_to_still_aim(pitch, pitch.target)
        return self._kept(self._umpire.decide(pitch, None, None, None, self._umpire.setup.tally))

    def swing(self, late_ms: float = 0, along_cm: float = 0, under_cm: float = 0, hold: str = "") -> Play:
        """Swings with exactly these errors, as `beanball lab swing` does. `hold` is any of the keys wasd."""
        return self._play(late_ms, along_cm, under_cm, hold, None)

    def hit(self, mph: float, launch: float, direction: float = 0, hold: str = "") -> Play:
        """Makes a faultless swing send the ball off exactly so. No `contact` or `change_aim` spoils it."""
        return self._play(0, 0, 0, hold, Hit(self._umpire.tuning.flight.tee, mph, launch, direction))

    def _play(self, late_ms: float, along_cm: float, under_cm: float, hold: str, hit: Hit | None) -> Play:
        umpire, pitch, keys = self._umpire, self.pitch(), held_keys(hold)
        aim = pitch.target[0] - along_cm / 100, pitch.target[1] - under_cm / 100
        pitch = reacted_to_still_aim(pitch, aim)
        start = umpire.swing_start(pitch, on_time_press(pitch, umpire.tuning.batting) + late_ms / 1000)
        if start is None:
            return self.take()
        if hit:
            bat = umpire.batter(pitch), umpire.reach(pitch), umpire.tuning.batting
            swing = swing_at(pitch, start, pitch.target, keys, *bat)
        else:
            hit = umpire.hit(pitch, swing := umpire.swing(pitch, start, aim, keys))
        flight = umpire.flight(pitch, hit, swing, [keys]) if hit else None
        return self._kept(umpire.decide(pitch, swing, hit, flight, umpire.setup.tally))

    def _kept(self, play: Play) -> Play:
        setup = self._umpire.setup
        following = replace(setup.with_play(play), first_pitch=setup.first_pitch + 1, tally=play.tally)
        self._umpire = replace(self._umpire, setup=following)
        return play
