"""The MODS page: the installed packs, and those that are dropped on the window."""

from functools import partial
from pathlib import Path

from beanball.app.shell import App
from beanball.content.variants import originals
from beanball.games.drill.game import DrillAttempt
from beanball.games.drill.screens.flow import DrillFlow
from beanball.menus.mods.shelves import open_shelf
from beanball.menus.mods.words import byline, notes_on, state_of
from beanball.menus.run import RunPage
from beanball.menus.setup import QuickPage
from beanball.mods.pack import Pack
from beanball.screens.backdrop import Backdrop
from beanball.screens.batters import chosen_batter
from beanball.screens.kit.form import Question
from beanball.screens.kit.page import Page
from beanball.view.icons import icon
from components.palette import NAVY, SLATE, WHITE
from engine import (
    Box,
    Button,
    Canvas,
    Event,
    FocusEvent,
    Label,
    Node,
    Panel,
    Point,
    ScrollList,
    UserError,
    read_bitmap,
)
from rules.maths import clamp

_LIST, _ABOUT = "Sheet/Body/List/Rows", "Sheet/Body/About"
_NAME_LETTERS = 26
_SHOWN_S = 0.45
"""Trying a pack stalls the picture, so the page first slides in and says so."""


class ModsPage(Page):
    """Lists, installs, switches and removes packs. Each change takes effect at once."""

    layout = "mods"

    def __init__(self, app: App, backdrop: Backdrop) -> None:
        super().__init__(app)
        self._backdrop, self._shelf = backdrop, open_shelf(app.profile.folder.path, app.content.mods)
        self._packs: list[Pack] = []
        self._rows: dict[Node, int] = {}
        self._chosen, self._busy_for = 0, 0.0
        self.commands |= {"play": self._play, "switch": self._switch, "remove": self._ask_to_remove}
        self.say("Sheet/Empty/Words/Folder", str(self._shelf.folder))
        self.say("Sheet/Hint", f"Drop a pack on this window, or put it in {self._shelf.folder}")
        self._look()

    @property
    def _pack(self) -> Pack:
        return self._packs[self._chosen]

    def refresh(self) -> None:
        self._backdrop.show(None, chosen_batter(self.app))
        on = sum(pack.loads for pack in self._packs)
        self.say("Sheet/Head/Count", f"{on} OF {len(self._packs)} ON" if self._packs else "")
        if self._packs:
            self._describe()

    def focused(self, button: Node) -> None:
        # On its way to the buttons, the mouse crosses other rows. So it chooses by a click.
        if self._rows.get(button, self._chosen) != self._chosen and self.app.input.device != "mouse":
            self._chosen = self._rows[button]
            self._describe()

    def take(self, event: Event) -> None:
        if isinstance(event, FocusEvent) and event.focused:  # back from a file manager, perhaps
            self._look()
        super().take(event)

    def update(self, now: float, dt: float) -> None:
        super().update(now, dt)
        if self._content is not self.app.content:  # some new packs have been checked
            self._look()
        if (dropped := self.app.dropped_packs) and self.app.director.top is self:
            self.say("Sheet/Head/Count", f"CHECKING {dropped[0].name}...")
            self.app.stir()
            self._busy_for += dt
            if self._busy_for > _SHOWN_S:
                self._busy_for = 0
                self._offer(dropped.pop(0))

    def _offer(self, source: Path) -> None:
        try:
            twin = self._shelf.twin_of(source, self._packs)
        except UserError as error:
            self._refuse(source, error)
            return
        if twin is None:
            self._install(source)
        elif twin.file == source:
            self._look(source)
        else:
            self._ask_to_replace(twin, source)

    def _ask_to_replace(self, twin: Pack, source: Path) -> None:
        text = f"{twin.about.name} {twin.about.version}".strip() + " is installed already."
        if is_folder := twin.file.is_dir():  # It may be the author's only copy, with more in it than a pack.
            text += f" Replacing it deletes the folder {twin.file.name} and all that is in it."
        replace, add = partial(self._install, source, twin), partial(self._install, source)
        answers = {f"REPLACE IT WITH {source.name}": replace, "KEEP BOTH": add, "CANCEL": None}
        self.app.director.push(Question(self.app, "REPLACE IT?", text, answers, -1 if is_folder else 0))

    def _install(self, source: Path, over: Pack | None = None) -> None:
        try:
            self._look(self._shelf.install(source, over))
        except UserError as error:
            self._refuse(source, error)

    def _refuse(self, source: Path, error: UserError) -> None:
        text = str(error).replace(str(source), source.name)
        self.app.sound.play("menu-deny")
        self.app.director.push(Question(self.app, "NOT INSTALLED", text, {"OK": None}))

    def _look(self, newcomer: Path | None = None) -> None:
        """Reads the user folder again, and gives the game what it finds."""
        wanted = newcomer or (self._pack.file if self._packs else None)
        packs = self._shelf.packs(lambda pack: pack.file == newcomer)
        try:
            self.app.use_packs([pack for pack in packs if pack.loads])
        except UserError as error:  # a named mod has been broken since the game began
            self.app.notify(str(error))
        self._content = self.app.content
        listed = sorted(packs, key=lambda pack: (pack.about.name.casefold(), pack.id))
        if listed != self._packs or newcomer or not listed:
            self._packs, files = listed, [pack.file for pack in listed]
            self._list(files.index(wanted) if wanted in files else min(self._chosen, len(files) - 1))
        self.show()

    def _list(self, chosen: int) -> None:
        self._chosen = max(chosen, 0)
        self["Sheet/Empty"].visible = not self._packs
        self["Sheet/Body"].visible = self["Sheet/Hint"].visible = bool(self._packs)
        self.clear(_LIST)
        self._rows.clear()
        view = self[_LIST][ScrollList]
        view.first = int(clamp(view.first, self._chosen - view.rows + 1, self._chosen))
        for place, pack in enumerate(self._packs):
            row = self.add("pack", _LIST, Name=_short(pack.about.name).upper())
            self.say(row.find("State"), *state_of(pack, self.app.settings.color_blind_safe))
            self.paint(row.find("Picture"), partial(self._picture, pack))
            self.on(row, partial(self._choose, place))
            self._rows[row] = place
            if place == self._chosen:
                self.menu.focus = row

    def _describe(self) -> None:
        pack, about = self._pack, self[_ABOUT]
        for row, place in self._rows.items():
            row[Panel].border, row[Panel].border_color = (3, WHITE) if place == self._chosen else (2, NAVY)
        self.paint(about.find("Picture"), partial(self._picture, pack))
        self.say(about.find("Name"), pack.about.name.upper())
        self.say(about.find("By"), byline(pack))
        self.say(about.find("Blurb"), pack.about.blurb)
        self.clear(about.find("Notes"))
        for text, color in notes_on(pack, self.app.settings.color_blind_safe):
            self.say(note := self.add("note", about.find("Notes")), text, color)
            note[Box].size, note[Box].padding = (668, 0), (0, 2)
            note[Label].size, note[Label].align = 17, "start"
        # Hidden, one would move the others under the pointer, and a double click could remove the pack.
        about.find("Buttons/Play")[Button].enabled = (
            pack.loads and not pack.trial and any(map(pack.ids, ("park", "run", "drill")))
        )
        about.find("Buttons/Switch")[Button].enabled = not pack.named_only
        self.say(
            about.find("Buttons/Switch/Text"), "TURN OFF" if pack.on and not pack.named_only else "TURN ON"
        )

    def _picture(self, pack: Pack, size: Point) -> Canvas:
        canvas, (width, height), opacity = Canvas(), size, 1 if pack.loads else 0.45
        canvas.box((width / 2, height / 2), size, SLATE, radius=10)
        if pack.about.picture:
            bitmap = read_bitmap(pack.about.picture)
            canvas.picture(bitmap, (width / 2, height / 2), size, opacity, fit="cover", radius=10)
        else:
            crate = icon(self.app.content.loader, "crate", WHITE, height * 0.7)
            canvas.paste(crate, (width / 2 - height * 0.35, height * 0.15), opacity=opacity)
        return canvas

    def _choose(self, place: int) -> None:
        self._chosen = place
        self._describe()
        if self.app.input.device != "mouse":
            buttons = self[f"{_ABOUT}/Buttons"].children.values()
            self.menu.focus = next(each for each in buttons if each[Button].enabled)

    def _play(self) -> None:
        app, pack = self.app, self._pack
        if parks := originals(app.content, pack.ids("park")):
            app.director.push(QuickPage(app, self._backdrop, parks[0]))
        elif runs := pack.ids("run"):
            app.director.push(RunPage(app, self._backdrop, runs[0]))
        else:
            app.director.push(DrillFlow(app, DrillAttempt(app.content, app.profile, pack.ids("drill")[0])))

    def _switch(self) -> None:
        self._shelf.switch(self._pack, not self._pack.on)
        self._look()
        self.menu.focus = self[f"{_ABOUT}/Buttons/Switch"]

    def _ask_to_remove(self) -> None:
        text = f"This deletes {self._pack.file.name} from your user folder. Your records and replays stay."
        answers = {"REMOVE IT": partial(self.attempt, partial(self._remove, self._pack)), "KEEP IT": None}
        self.app.director.push(Question(self.app, "REMOVE IT?", text, answers, default=-1))

    def _remove(self, pack: Pack) -> None:
        self._shelf.remove(pack)
        self._look()


def show_mods(app: App, backdrop: Backdrop, title: Page) -> None:
    """Leaves any other menu for the MODS page, unless that is up already, or is asking something."""
    pages = [each for each in app.director.screens if not isinstance(each, Question)]
    if not isinstance(pages[-1], ModsPage):
        app.director.reset(backdrop, title, ModsPage(app, backdrop))


def _short(name: str) -> str:
    return name if len(name) <= _NAME_LETTERS else f"{name[: _NAME_LETTERS - 2].rstrip()}..."
