"""Makes the pictures in docs/pictures from the game itself: `python docs/make_pictures.py`."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from beanball.app.shell import App
from beanball.content import Content
from beanball.derby import Derby, Recording, round_setup
from beanball.menus.title import open_title
from beanball.storage.profile import Profile
from beanball.view.clip import export_gif
from beanball.view.derby_view import DerbyView
from beanball.view.pictures import park_picture, save_picture
from beanball.view.strip import contact_sheet, staged_hit
from beanball.workshop.editor.project import open_scene
from components.hit_flight import HitFlight
from engine.editor.screen import EditorScreen
from engine.platform.puppet import Puppet
from engine.platform.virtual import VirtualWindow
from engine.render.offscreen import Offscreen
from engine.render.quality import QUALITIES
from rules.inputs import Aim, Press
from rules.setup import RoundSetup
from rules.swing import on_time_press

FOLDER = Path(__file__).parent / "pictures"
SIZE = (1280, 720)
HITS = {
    "cluster": ("112,28,0", 5.3),
    "bomb": ("112,26,20", 5.0),
    "homing": ("105,28,0", 4.2),
    "drone": ("108,28,-10", 1.5),
    "skipper": ("100,8,12", 6.4),
    "pinata": ("108,28,-12", 0.1),
}
"""For each ball that acts after contact: a hit, and the seconds into it that show the ball best."""


def perfect_swing(content: Content, setup: RoundSetup) -> Recording:
    pitch = setup.umpire(content.effects, content.tuning).pitch(1)
    press = on_time_press(pitch, content.tuning.batting)
    return Recording([Aim(1, -1.2, *pitch.target), Press(1, press)])


def in_mid_pitch(content: Content, setup: RoundSetup, share: float) -> Image.Image:
    with (
        Derby(content, setup, perfect_swing(content, setup)) as derby,
        Offscreen(SIZE, QUALITIES["high"]) as screen,
    ):
        view, at_bat = DerbyView(content, derby, caption=setup.park.name.upper()), derby.at_bat
        while (left := share * at_bat.pitch.flight_s - at_bat.time) > 1e-6:
            derby.step(min(left, 1 / 30))
        view.draw(screen.renderer, screen.target)
        return screen.image()


def in_mid_hit(content: Content, ball: str, hit: str, seconds: float) -> Image.Image:
    setup, inputs = staged_hit(content, "sandlot-field", hit, False, ball)
    with Derby(content, setup, Recording(inputs)) as derby, Offscreen(SIZE, QUALITIES["high"]) as screen:
        view, at_bat = DerbyView(content, derby, caption=ball.upper()), derby.at_bat
        while at_bat.play is None or at_bat.picture_time < derby.ball[HitFlight].start + seconds:
            derby.step(1 / 30)
        view.draw(screen.renderer, screen.target)
        return screen.image()


def title(content: Content) -> Image.Image:
    with (
        TemporaryDirectory() as home,
        Profile(Path(home)) as profile,
        App(VirtualWindow(SIZE, draws=True), content, profile) as app,
    ):
        app.change_settings(quality="high")
        open_title(app, welcome=False)
        puppet = Puppet(app)
        puppet.wait(1.5)
        return puppet.image()


def dome(content: Content) -> None:
    """The first example of its page."""
    page = (FOLDER.parent / "ballparks.md").read_text("utf-8")
    with TemporaryDirectory() as folder:
        (file := Path(folder, "dome.yaml")).write_text(page.split("```")[1].removeprefix("yaml"), "utf-8")
        picture = park_picture(content, str(file), "batter", (960, 540), QUALITIES["high"])
    save_picture(picture, FOLDER / "dome.jpg", quality=88)


def editor() -> None:
    live = open_scene(content := Content(), "farmyard")
    with (
        TemporaryDirectory() as home,
        Profile(Path(home)) as profile,
        App(VirtualWindow(SIZE, draws=True), content, profile) as app,
    ):
        app.change_settings(quality="high")
        app.director.push(screen := EditorScreen(app, live))
        screen.editor.select(("Windmill",))
        screen.editor.camera.frame((22, 12, -112), 36)
        puppet = Puppet(app)
        puppet.wait(0.2)
        save_picture(puppet.image(), FOLDER / "editor.jpg", quality=88)


def main() -> None:
    content = Content()
    editor()
    dome(content)
    gallery = [title(content)]
    for index, park in enumerate(content.parks):
        batter = content.batters.ids[index % len(content.batters.ids)]
        setup = round_setup(content, park=park.id, pitcher=park.boss, batter=batter, seed=index)
        gallery.append(in_mid_pitch(content, setup, 0.6))
    save_picture(contact_sheet(gallery, 3, (640, 360)), FOLDER / "gallery.jpg", quality=88)

    usual = round_setup(content, seed=3)
    middle = (420, 0, 860, 560)
    balls = [in_mid_pitch(content, replace(usual, forced_ball=ball), 0.72) for ball in content.effects]
    sheet = contact_sheet([ball.crop(middle) for ball in balls], 6, (308, 392))
    save_picture(sheet, FOLDER / "balls.jpg", quality=88)
    hits = [in_mid_hit(content, ball, *shown) for ball, shown in HITS.items()]
    save_picture(contact_sheet(hits, 3, (640, 360)), FOLDER / "hits.jpg", quality=88)

    export_gif(content, usual, perfect_swing(content, usual), 1, FOLDER / "home-run.gif")


if __name__ == "__main__":
    main()
