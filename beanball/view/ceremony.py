"""The ceremony for a won run, as a world of its own."""

import math
from collections.abc import Sequence
from random import Random

from beanball.content import Content
from beanball.modes.words import counted
from beanball.view.ceremony_script import CeremonyShot
from beanball.view.finale import Finale
from components.preferences import Preferences
from components.signals import HOME_RUN
from engine import Box, Emitter, Label, Sign, Vec3, View, ease_out, overshoot
from rules.maths import between, ease, ramp
from rules.play import Play
from rules.setup import RoundSetup
from rules.specs import BatterSpec, PitcherSpec
from systems.cast import Actor
from systems.fireworks import FireworksSystem

_MOST_PITCHERS = 20
"""That fit on the stage. The latest stand there, and the caption counts them all."""
_TURNED_IN = 24
"""Degrees by which the pitchers face the podium."""
_CAUGHT_BEFORE_S = 0.45
_SLOWER_AFTERWARDS = 4
"""Rockets go on behind the figures, this much more rarely."""


class Ceremony(Finale):
    """Stages a run's ending in its last park: the beaten pitchers, the trophy, and the lift."""

    def __init__(
        self, content: Content, rounds: Sequence[RoundSetup], winner: Play | None, preferences: Preferences
    ) -> None:
        """`winner` is the run's last play. The park's props salute it again as the trophy goes up."""
        last = rounds[-1]
        super().__init__(content, last.park, preferences, "ceremony/stage.yaml", "Ceremony")
        script, stage, self._winner = self._script, self._stage, winner
        self._fireworks, self._luck, self._next_rocket = FireworksSystem(self.world), Random(0), script.lift_s

        beaten = list({each.pitcher.id: each.pitcher for each in reversed(rounds)}.values())
        self._words = {"batter": last.batter.name.upper(), "beaten": counted(len(beaten), "PITCHER")}
        try:
            spot = stage.find("Champion").transform
            self._champion = self._cast(last.batter, spot.position)
            self._champion.root.transform.scale = spot.scale
            self._pitchers = [
                self._cast(pitcher, script.line.place(index))
                for index, pitcher in enumerate(beaten[:_MOST_PITCHERS])
            ]
        except BaseException:
            self.close()
            raise
        stage.find("Plaque/Name")[Sign].text = last.batter.name.upper()
        stage.find("Skip")[Label].text = f"{preferences.swing_label.upper()} TO SKIP"
        self._excite_the_crowd(0.35)
        self.update(0)

    def update(self, dt: float) -> None:
        script, before = self._script, self.time
        super().update(dt)
        self.over |= self.time >= script.length_s
        if before < script.lift_s <= self.time:
            self._lift()
        self._act(self.time - script.lift_s)
        self._write(self.time - script.lift_s)
        if self.time >= self._next_rocket:
            self._next_rocket = self.time + script.sky.every_s * (_SLOWER_AFTERWARDS if self.over else 1)
            self._send_up_a_rocket()

    def skip(self) -> None:
        if self.time < self._script.lift_s:
            self._lift()
        self.time, self.over = max(self.time, self._script.length_s), True
        self.update(0)

    def view(self, size: tuple[int, int]) -> View:
        script, shot = self._script, self._shot()
        if self._preferences.reduced_motion and not self.over:
            shot = script.still
        ends = next((each.at for each in script.shots if each.at > shot.at), script.length_s)
        share = ramp(self.time, shot.at, shot.at + (shot.seconds or ends - shot.at))
        share = ease_out(share) if shot.seconds else share
        if shot.along_the_line:
            share = 1 - (1 - share) * script.line.filled(len(self._pitchers))
        return self._looking(between(*shot.eye, share), between(*shot.look_at, share), shot.fov, size)

    def _shot(self) -> CeremonyShot:
        script = self._script
        if self.over:
            return script.beside_figures
        begun = [each for each in script.shots if each.at <= self.time]
        # A lone pitcher stands on the side that the last of the line's shots looks at.
        if begun[-1].along_the_line and len(self._pitchers) == 1:
            return [each for each in script.shots if each.along_the_line][-1]
        return begun[-1]

    def _cast(self, who: BatterSpec | PitcherSpec, place: Vec3) -> Actor:
        actor = self._actor(who)
        transform = actor.root.transform
        transform.position, transform.scale = self._on_stage(place), (1, 1, 1)
        transform.rotation = 0, -math.copysign(_TURNED_IN, place[0]) * bool(place[0]), 0
        return actor

    def _act(self, since_lift: float) -> None:
        champion, script = self._champion, self._script
        pose = (
            champion.pose("lift", since_lift) if since_lift < 0 else champion.looped("celebrate", since_lift)
        )
        champion.perform("champion", pose)
        falling = 1 - ease(since_lift, -_CAUGHT_BEFORE_S - script.drop.seconds, -_CAUGHT_BEFORE_S)
        trophy, (x, y, z) = self._stage.find("Trophy"), self._between_the_hands(champion, pose)
        trophy.visible = falling < 1
        trophy.transform.position = x, y + script.drop.height * falling, z
        trophy.transform.rotation = 0, 360 * falling, pose.lean[2]
        for index, pitcher in enumerate(self._pitchers):
            moves = script.before if since_lift < 0.1 * index else script.after
            move = moves[index % len(moves)]
            pitcher.perform(move, pitcher.looped(move, self.time + 0.29 * index))

    def _write(self, since_lift: float) -> None:
        title, caption, skip = (self._stage.find(name) for name in ("Title", "Caption", "Skip"))
        caption[Label].text = self._shot().caption.format_map(self._words)
        caption.visible, skip.visible = bool(caption[Label].text), not self.over
        title.visible = since_lift >= 0 and not self.over
        title[Box].scale = 1 if self._preferences.reduced_motion else overshoot(ramp(since_lift, 0, 0.35))

    def _lift(self) -> None:
        super()._lift()
        if self._winner is not None:
            self.world.signals.emit(HOME_RUN, self._winner)

    def _send_up_a_rocket(self) -> None:
        sky, rockets = self._script.sky, self._stage.find("Fireworks")
        x, y, z = (
            at + size * (self._luck.random() - 0.5) for at, size in zip(sky.centre, sky.size, strict=True)
        )
        color = self._luck.choice(rockets.find("Burst")[Emitter].colors)
        self._fireworks.launch(rockets, self._on_stage((x, y, z)), color)
