"""Coconuts: knock every crate into the sea. From the checkout, run `python examples/coconuts/coconuts.py`."""

from engine import (
    BUMPED,
    ENTERED,
    Body,
    Component,
    Emitter,
    Label,
    LevelSystem,
    Mesh,
    RigidBody,
    SceneGame,
    Speed,
    Touch,
    Vector,
    Visit,
    emit,
    play_sound,
)

DEGREES_A_PIXEL, DEGREES_A_SECOND = 0.12, 140
RELOAD_S = 0.6


class Castaway(Component):
    """The player."""

    speed: Speed = 4
    throw: Speed = 19


class WalkSystem(LevelSystem):
    """Turns the view with the mouse, and walks the way that it looks."""

    def start(self) -> None:
        self.hero, self.view = self.world.find("Hero"), self.world.find("View")
        self.level.captures_mouse = True

    def process(self, dt: float) -> None:
        (right, down), (pitch, yaw, _) = self.input.mouse_motion, self.view.rotation
        across, up = self.input.tilt("right", self.input.pad)
        pitch += up * DEGREES_A_SECOND * dt - down * DEGREES_A_PIXEL
        yaw -= across * DEGREES_A_SECOND * dt + right * DEGREES_A_PIXEL
        self.view.rotation, self.view.position = (min(max(pitch, -35), 25), yaw, 0), self.hero.position

        aside, ahead = self.input.vector("left", "right", "down", "up")
        x, _, z = -self.view.forward
        way = (Vector(x, 0, z) * ahead + Vector(-z, 0, x) * aside).unit
        body = self.hero[Body]
        body.velocity = way * self.hero[Castaway].speed + Vector(y=body.velocity[1])
        self.hero.face(way)
        # The clips fade into each other.
        is_throwing = not self.hero.find("Bean/Coconut").visible
        self.hero.find("Bean")[Mesh].clip = "wave" if is_throwing else "walk" if way.length else "idle"
        self.level.camera = self.world.find("Map") if self.input.held("map") else self.view.find("Camera")


class ThrowSystem(LevelSystem):
    """Swaps the coconut in the bean's hand for a rigid body."""

    def process(self, dt: float) -> None:
        hero, held = self.world.find("Hero"), self.world.find("Hero/Bean/Coconut")
        if self.input.just_pressed("throw") and held.visible:
            aim = -self.world.find("View").forward
            hero.face(Vector(aim.x, 0, aim.z))
            coconut = self.level.spawn("coconut.yaml", at=hero.position + aim * 0.8 + Vector(y=1.4))
            coconut[RigidBody].velocity = aim * hero[Castaway].throw + Vector(y=4)
            held.visible = False
            self.world.timers.after(RELOAD_S, lambda: setattr(held, "visible", True))


class SeaSystem(LevelSystem):
    """Swallows what falls in, and keeps the best time."""

    def start(self) -> None:
        self.seconds = 0.0
        self.world.signals.connect(ENTERED, self.splash)
        self.world.signals.connect(BUMPED, self.knock)

    def process(self, dt: float) -> None:
        left, best = len(self.world.group("crates")), self.level.saved.get("best")
        if left:
            self.seconds += dt
        elif best is None or self.seconds < best:
            self.level.saved["best"] = self.seconds
        words = f"{left} crates" if left else f"Clear! {self.level.game.prompt('accept')} plays again"
        record = f"    Best {best:.1f} s" if best else ""
        self.world.find("Score")[Label].text = f"{words}    {self.seconds:.1f} s{record}"
        if not left and self.input.just_pressed("accept"):
            self.level.restart()

    def splash(self, visit: Visit) -> None:
        node = visit.node
        emit(self.world, visit.area[Emitter], node.global_position)
        play_sound(self.world, "splash", node.global_position, reach=60)
        if Castaway in node:
            node.position, node[Body].velocity = (0, 2, 0), (0, 0, 0)
        else:
            node.remove_later()

    def knock(self, touch: Touch) -> None:
        if touch.speed > 3:
            play_sound(self.world, "knock", touch.point, volume=min(touch.speed / 12, 1), reach=60)


CONTROLS = {"throw": ("mouse:left", "key:space", "pad:right-trigger"), "map": ("key:m", "pad:y")}
GAME = SceneGame("island.yaml", WalkSystem, ThrowSystem, SeaSystem, title="Coconuts", bindings=CONTROLS)

if __name__ == "__main__":
    GAME.play()
