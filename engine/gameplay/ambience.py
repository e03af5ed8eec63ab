"""Sound that goes on for as long as its node is there."""

from engine.audio.library import SoundName
from engine.component import Component
from engine.ecs.tree import Node, is_shown
from engine.gameplay.sound import SoundOutput, camera_of
from engine.schedule import System
from engine.visuals import Amount, Extent

_FADE_S, _LEASE_S = 0.6, 1.0


class Ambience(Component):
    """Loops a sound while the node is shown: the sea behind a wall, or a fountain."""

    sound: SoundName
    """A sound's id, or a recording's file."""
    volume: Amount = 1
    """Multiplies the sound's own."""
    reach: Extent | None = None
    """It fades beyond this distance from the camera. Left out, it is as loud everywhere."""


class AmbienceSystem(System):
    """Plays each `Ambience`. Nodes with the same sound share one loop, as loud as the loudest."""

    def process(self, dt: float) -> None:
        volumes: dict[str, float] = {}
        for _, (node, ambience) in self.world.query(Node, Ambience):
            if is_shown(node):
                volume = ambience.volume
                if ambience.reach and (ears := camera_of(self.world)):
                    distance = (node.global_position - ears.global_position).length
                    volume *= ambience.reach / max(distance, ambience.reach)
                volumes[ambience.sound] = max(volume, volumes.get(ambience.sound, 0))
        if volumes and (output := self.world.root.get(SoundOutput)):
            # On a lease, it fades by itself when its node goes, the game is paused or the world is closed.
            for name, volume in volumes.items():
                output.mixer.loop(name, volume, _FADE_S, _LEASE_S)
