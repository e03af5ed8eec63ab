"""The application that every screen is given: the loop, the content, the player's files, the sound."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from beanball.app.bindings import Controls
from beanball.app.crash import last_crash, report_crash
from beanball.app.icon import window_icons
from beanball.app.notices import Notices
from beanball.app.pads import RUMBLES, Rumble, pad_notice
from beanball.app.window_file import load_placement, save_placement
from beanball.content import Content
from beanball.mods.unloaded import mod_warnings
from beanball.sounds import Sound
from beanball.storage.profile import Profile
from beanball.storage.settings import Settings
from components.palette import NAVY
from components.preferences import Preferences
from engine import QUALITIES, Box, DropEvent, Event, Game, Label, Level, PadEvent, Panel, UserError
from engine.input.events import UnknownPadEvent
from engine.platform.game import LONGEST_STEP_S
from engine.platform.garbage import Collector, give_back_large_blocks
from engine.platform.host import Host
from rules.swing import Grade

if TYPE_CHECKING:
    from beanball.mods.pack import Pack
    from beanball.replay.file import Replay


class App(Game):
    """Runs Beanball's screens, and gives them the content, the settings, the sound and the notices.

    The window, the profile and the sound are their maker's to close. With no `sound` it is silent.
    """

    def __init__(
        self,
        window: Host,
        content: Content,
        profile: Profile,
        sound: Sound | None = None,
        fps: float | None = None,
    ) -> None:
        self.content, self.profile, self.sound = content, profile, sound or Sound(audible=False)
        self.rescue: Callable[[], Replay | None] | None = None
        """Called after a crash, to save what is being played and give its replay."""
        self.recover: Callable[[UserError], None] | None = None
        """Called with an error that would stop the game. It raises that again if it can't mend things."""
        self.dropped_packs: list[Path] = []
        """They wait for the title, since installing one would stall a game."""
        self._controls = Controls(content.loader)
        super().__init__(window, quality=QUALITIES.get(self.settings.quality), fps=fps)
        self.notices = Notices(content.loader)
        for warning in islice(mod_warnings(content.mods), 3):
            self.notify(warning)
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def preferences(self) -> Preferences:
        """How to show a round, with the controls named as this player knows them just now."""
        settings = self.settings
        up, left, down, right = (self.prompt(f"hold-{way}") for way in ("up", "left", "down", "right"))
        return Preferences(
            metric=settings.units == "metric",
            reduced_motion=settings.reduced_motion,
            color_blind_safe=settings.color_blind_safe,
            text_scale=settings.text_size,
            hold_labels=("^", "<", "v", ">") if self.input.device == "pad" else (up, left, down, right),
            swing_label=self.prompt("swing").upper(),
            snack_label=self.prompt("snack").upper(),
        )

    def change_settings(self, **changes: object) -> None:
        """Saves some settings and puts them into effect. Raises UserError for a value out of range."""
        self.profile.change_settings(**changes)
        self._apply_settings()
        if "rumble" in changes:
            self.rumble(self.input.pad, RUMBLES[Grade.PERFECT])

    def use_packs(self, packs: Sequence[Pack]) -> None:
        """Sets the installed packs that the menus offer. Raises UserError if one can't be loaded."""
        if tuple(packs) != self.content.options.packs:
            self.content = Content(replace(self.content.options, packs=tuple(packs)))
            self.sound.use(self.content.folders)

    def rumble(self, pad: int, rumble: Rumble) -> None:
        """Shakes a gamepad, as hard as the settings allow."""
        low, high, seconds = rumble
        if pad and (strength := self.settings.rumble):
            self.window.rumble(pad, low * strength, high * strength, seconds)

    def rebind(self, action: str, control: str) -> None:
        self.change_settings(bindings=self._controls.changes_after(self.settings.bindings, action, control))

    def reset_bindings(self) -> None:
        self.change_settings(bindings={})

    def notify(self, text: str) -> None:
        self.notices.add(text)

    def show_loading(self) -> None:
        """Puts a picture in the new window, which would be black until a park had been built."""
        if self.renderer is not None:
            with Level(None, self.content.loader, None, plugins=()) as card:
                label = Label(text="LOADING...", size=40)
                card.world.spawn("Card", Box(fill=True), Panel(color=NAVY, radius=0), label)
                self.renderer.draw_widgets(card.painter, self.window.target)
            self.window.present()

    def handle(self, event: Event) -> None:
        top = self.director.top
        if event.pressed("fullscreen") and not (top and top.captures_input):
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif isinstance(event, PadEvent | UnknownPadEvent):
            self.notify(pad_notice(event))
        elif isinstance(event, DropEvent) and (packs := list(filter(_may_be_a_pack, event.paths))):
            self.dropped_packs += packs
            if self.rescue is not None:
                self.notify("A pack is installed at the title, when this game is left.")
            event = replace(event, paths=tuple(path for path in event.paths if path not in packs))
        super().handle(event)

    def update(self) -> None:
        before = self.now
        try:
            super().update()
        except UserError as error:
            if self.recover is None:
                raise
            self.recover(error)
        problem = self.sound.update(idle=self.window.hidden or self.director.idle or not self.input.focused)
        for text in (*self.profile.take_notices(), *filter(None, [problem])):
            print(text, file=sys.stderr)
            self.notify(text)
        if self.notices.waiting and not self.window.hidden:
            self.notices.update(self.now, min(self.now - before, LONGEST_STEP_S))
            self.stir()

    def draw(self) -> None:
        super().draw()
        if self.renderer is not None and (self.notices.waiting or self.notices.pinned):
            self.renderer.draw_widgets(self.notices.painter, self.window.target)

    def close(self) -> None:
        super().close()
        self.notices.close()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.window.fullscreen, self.window.vsync = settings.fullscreen, settings.vsync
        self.chosen_quality = QUALITIES.get(settings.quality)
        self.input.bind(self._controls.bindings(settings.bindings))
        self.sound.set_volumes(settings)
        self.notices.painter.text_scale = settings.text_size


def _may_be_a_pack(path: Path) -> bool:
    return path.suffix.lower() == ".zip" or os.path.isdir(path)  # noqa: PTH112 - this one never raises


@contextmanager
def open_app(content: Content, profile: Profile | None = None, fps: float | None = None) -> Iterator[App]:
    """Opens the game in a real window. An unexpected error leaves as a UserError that names its report."""
    from engine import Window

    give_back_large_blocks()
    with ExitStack() as stack:
        stack.enter_context(Collector())
        profile = profile or stack.enter_context(Profile())
        window = Window("Beanball", icons=window_icons(), placement=load_placement(profile.folder))
        stack.callback(lambda: save_placement(profile.folder, window.placement))
        stack.enter_context(window)
        sound = stack.enter_context(Sound(mods=content.folders))
        app = stack.enter_context(App(window, content, profile, sound, fps))
        # What exists by now stays to the end, so no collection need ever walk it.
        gc.freeze()
        stack.callback(gc.unfreeze)
        if notice := last_crash(profile.folder.path):
            app.notify(notice)
        try:
            yield app
        except UserError:
            raise
        except Exception as error:
            raise UserError(report_crash(error, app, profile, app.rescue)) from error
