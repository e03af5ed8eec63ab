"""Fireflies: a small game on the engine alone. From the checkout, run `python examples/fireflies/game.py`."""

from engine import (
    ENTERED,
    Body,
    Component,
    Emitter,
    Label,
    LevelSystem,
    Node,
    SceneGame,
    Signal,
    Speed,
    Vector,
    Visit,
    emit,
    play_sound,
)  # fmt: skip

CAUGHT = Signal[None]("caught", "A firefly was caught.")
ALL_CAUGHT = Signal[None]("all_caught", "So was the last one.")


class Catcher(Component):
    """The player."""

    speed: Speed = 5


class WalkSystem(LevelSystem):
    def process(self, dt: float) -> None:
        right, up = self.input.vector("left", "right", "down", "up")
        way = Vector(right, 0, -up).unit
        for _, (node, catcher, body) in self.world.query(Node, Catcher, Body):
            body.velocity = way * catcher.speed + Vector(y=body.velocity[1])
            node.face(way)


class CatchSystem(LevelSystem):
    def start(self) -> None:
        self.world.signals.connect(ENTERED, self.catch)

    def process(self, dt: float) -> None:
        left = len(self.world.group("fireflies"))
        again = f"All home! {self.level.game.prompt('accept')} plays again"
        self.world.find("Count")[Label].text = f"Fireflies to catch: {left}" if left else again
        if not left and self.input.just_pressed("accept"):
            self.level.restart()

    def catch(self, visit: Visit) -> None:
        firefly, left = visit.area, len(self.world.group("fireflies")) - 1
        emit(self.world, firefly[Emitter], firefly.global_position)
        play_sound(self.world, "chime", firefly.global_position, pitch=2 ** (-left / 12), reach=25)
        firefly.remove()
        self.world.signals.emit(CAUGHT, None)
        if not left:
            self.world.signals.emit(ALL_CAUGHT, None)


GAME = SceneGame("island.yaml", WalkSystem, CatchSystem, title="Fireflies")

if __name__ == "__main__":
    GAME.play()
