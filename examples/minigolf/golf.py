"""Mini-golf on the engine alone. From the checkout, run `python examples/minigolf/golf.py`."""

from engine import (
    BUMPED,
    ENTERED,
    Animation,
    Body,
    Box,
    Component,
    Emitter,
    Follow,
    Label,
    LevelSystem,
    Node,
    NodeEvent,
    SceneGame,
    Signal,
    Touch,
    Vector,
    Visit,
    emit,
    play_sound,
)  # fmt: skip

SUNK = Signal[NodeEvent]("sunk", "The ball dropped into a cup.")

HARDEST_PUTT, FASTEST_DROP = 11, 4.5  # metres a second
CHARGE_SECONDS, TURN_DEGREES = 1.3, 60
VERDICTS = {-2: "EAGLE!", -1: "BIRDIE!", 0: "PAR", 1: "BOGEY"}


class Hole(Component):
    """One hole of the course. Below it are a `Tee` and a `Cup`."""

    par: int = 2
    strokes: int = 0


class Golfer(Component):
    """The hole in play, and where the last putt was struck."""

    hole: int = 1
    lie: tuple[float, float, float] = (0, 0, 0)


def hole_in_play(system: LevelSystem) -> Node:
    return system.world.group("holes")[system.world.single(Golfer).hole - 1]


class PuttSystem(LevelSystem):
    """Aims and strikes a ball that is at rest."""

    held = 0.0

    def process(self, dt: float) -> None:
        aim, arrow = self.world.find("Aim"), self.world.find("Aim/Arrow")
        aim.visible = False
        for _, (ball, body) in self.world.query(Node, Body):
            aim.position = ball.position
            aim.visible = body.on_floor and Vector(*body.velocity).length < 0.05
        if not aim.visible:
            self.held = 0
        elif self.input.just_pressed("putt") or (self.held and self.input.held("putt")):
            self.held += dt
        power = 1 - abs(self.held / CHARGE_SECONDS % 2 - 1)  # it rises and falls while the button is held
        arrow.transform.scale = 1, 1, 0.7 + 1.6 * power
        self.world.find("Meter/Power")[Box].size = 20 + 280 * power, 20
        if not aim.visible:
            return
        if self.input.device == "mouse" and (pointed := self.level.under_pointer()):
            aim.face((pointed.point - aim.position).flat)
        turn = self.input.held("left") - self.input.held("right")
        aim.face(aim.forward.turned(turn * TURN_DEGREES * dt))
        if self.held and self.input.just_released("putt"):
            body.velocity = aim.forward * HARDEST_PUTT * max(power, 0.08)
            self.held, self.world.single(Golfer).lie = 0, ball.position
            hole_in_play(self)[Hole].strokes += 1
            play_sound(self.world, "knock", ball.position, pitch=1.5, volume=0.4 + 0.6 * power)


class CourseSystem(LevelSystem):
    """Takes the ball from each tee to its cup, and keeps the score."""

    def start(self) -> None:
        self.golfer, self.banner = self.world.single(Golfer), self.world.find("Banner")
        self.world.signals.connect(ENTERED, self.entered)
        self.world.signals.connect(BUMPED, self.bumped)
        self.drop(hole_in_play(self).find("Tee").global_position)

    def process(self, dt: float) -> None:
        hole = hole_in_play(self)[Hole]
        score = f"HOLE {self.golfer.hole}     PAR {hole.par}     STROKES {hole.strokes}"
        self.world.find("Score")[Label].text = score
        if self.input.just_pressed("again"):
            self.level.restart()

    def drop(self, at: tuple[float, float, float]) -> None:
        ball = self.level.spawn("ball.yaml", at=Vector(y=0.3) + at)
        self.world.single(Follow).target = ball.path
        self.world.find("Aim").face((hole_in_play(self).find("Cup").global_position - at).flat)

    def bumped(self, touch: Touch) -> None:
        play_sound(self.world, "knock", touch.point, volume=min(touch.speed / 5, 1))

    def entered(self, visit: Visit) -> None:
        ball, hole = visit.node, hole_in_play(self)
        if "water" in visit.area.groups:
            emit(self.world, visit.area[Emitter], ball.position)
            play_sound(self.world, "splash", ball.position)
            ball.remove()
            hole[Hole].strokes += 1
            self.say("SPLASH!")
            self.world.timers.after(1.2, lambda: self.drop(self.golfer.lie))
        elif visit.area is hole.find("Cup") and Vector(*ball[Body].velocity).length < FASTEST_DROP:
            ball.discard(Body)
            self.world.tweens.to(ball, "position", visit.area.global_position - (0, 0.2, 0), 0.3)
            self.world.signals.emit(SUNK, NodeEvent(visit.area))
            strokes, par = hole[Hole].strokes, hole[Hole].par
            self.say("HOLE IN ONE!" if strokes == 1 else VERDICTS.get(strokes - par, f"IN {strokes}"))
            self.world.timers.after(2.2, lambda: self.next_hole(ball))

    def next_hole(self, ball: Node) -> None:
        ball.remove()
        holes = [node[Hole] for node in self.world.group("holes")]
        if self.golfer.hole < len(holes):
            self.golfer.hole += 1
            self.drop(hole_in_play(self).find("Tee").global_position)
            return
        strokes, par = sum(hole.strokes for hole in holes), sum(hole.par for hole in holes)
        self.say(f"{strokes} strokes, par {par}\n{self.level.game.prompt('again')} plays again", "stay")
        self.world.find("Camera").add(Follow(target="Overlook", offset=(0, 19, 31), look=(0, 3, 0), lag=1))

    def say(self, text: str, clip: str = "flash") -> None:
        self.banner[Label].text = text
        self.banner[Animation].play(clip)


BINDINGS = {"putt": ["key:space", "mouse:left", "pad:a"], "again": ["key:r", "pad:y"]}
GAME = SceneGame("course.yaml", PuttSystem, CourseSystem, title="Mini-golf", bindings=BINDINGS)

if __name__ == "__main__":
    GAME.play()
