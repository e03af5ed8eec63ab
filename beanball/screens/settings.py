"""The settings, the assists and the controls."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from beanball.app.bindings import REBINDABLE
from beanball.app.shell import App
from beanball.screens.kit.choice import PERCENT, SWITCH, Choice, Slider
from beanball.screens.kit.form import Form
from beanball.screens.name import NamePage
from beanball.screens.rebind import RebindPage
from beanball.storage.settings import LARGEST_TEXT, LATENCY_LIMIT_MS, SLOWEST_GAME_SPEED
from components.palette import MIST
from engine import QUALITIES, Box

_NAMES = {"hold-up": "lift", "hold-down": "drive", "hold-left": "steer left", "hold-right": "steer right"}
_BINDING_HEIGHT = 26


class FieldsForm(Form):
    """The base of a page whose rows change the fields of stored settings: the player's own, or a guest's."""

    def value(self, field: str) -> Any:
        return getattr(self.app.settings, field)

    def change(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def options(self, name: str, field: str, options: Mapping[Any, str], help: str = "") -> None:
        self.choice(name, Choice(options, partial(self.value, field), partial(self.change, field)), help)

    def share(self, name: str, field: str, help: str = "", least: float = 0, notch: float = 0.1) -> None:
        get, put = partial(self.value, field), partial(self.change, field)
        self.choice(name, Slider(least, 1, notch, PERCENT, get, put), help)

    def assist_rows(self) -> None:
        self.share("AIM ASSIST", "aim_assist", "Draws your aim toward the ring.")
        self.share("TIMING ASSIST", "timing_assist", "Forgives this much of an early or late swing.")
        self.share("GAME SPEED", "game_speed", "Slows the game while you bat.", SLOWEST_GAME_SPEED, 0.05)
        self.options("ONE BUTTON", "one_button", SWITCH, "The aim follows the ring. You only swing.")


class SettingsPage(FieldsForm):
    """Shows every setting, in tabs, and saves each change at once."""

    place, width = "top", 660

    def __init__(self, app: App) -> None:
        super().__init__(app, "SETTINGS")
        self._pad = app.input.pad
        self.tabs(
            {
                "GAME": self._game,
                "VIDEO": self._video,
                "SOUND": self._sound,
                "ASSISTS": self._assists,
                "CONTROLS": self._controls,
            }
        )

    def uncovered(self) -> None:
        super().uncovered()
        self.refill()

    def update(self, now: float, dt: float) -> None:
        if self._pad != self.app.input.pad:  # the controls are listed in its labels
            self._pad = self.app.input.pad
            self.refill()
        super().update(now, dt)

    def _game(self) -> None:
        app = self.app
        self.entry(
            "NAME", app.settings.name, lambda: app.director.push(NamePage(app)), "It goes on your replays."
        )
        self.options("UNITS", "units", {"imperial": "FEET AND MPH", "metric": "METRES AND KM/H"})
        latency = "Counts each swing this much earlier, for a slow screen. The batting cage can measure it."
        get, put = partial(self.value, "latency_ms"), partial(self.change, "latency_ms")
        offset = Slider(-LATENCY_LIMIT_MS, LATENCY_LIMIT_MS, 5, "{:+.0f} MS".format, get, put)
        self.choice("LATENCY OFFSET", offset, latency)
        self.share("RUMBLE", "rumble", "How hard a hit shakes the gamepad.")
        self._done()

    def _video(self) -> None:
        qualities = {name: name.upper() for name in ("auto", *QUALITIES)}
        self.options("FULLSCREEN", "fullscreen", SWITCH)
        self.options("VSYNC", "vsync", SWITCH, "Waits for the screen, so that the picture never tears.")
        self.options("QUALITY", "quality", qualities, "AUTO picks the best that this machine can hold.")
        get, put = partial(self.value, "text_size"), partial(self.change, "text_size")
        self.choice(
            "TEXT SIZE", Slider(1, LARGEST_TEXT, 0.1, PERCENT, get, put), "For the menus and the HUD."
        )
        self.options(
            "REDUCED MOTION", "reduced_motion", SWITCH, "No shake, no flashes, and a camera that stays put."
        )
        self.options(
            "SAFE COLOURS",
            "color_blind_safe",
            SWITCH,
            "For colour blindness: nothing rests on red and green.",
        )
        self._done()

    def _sound(self) -> None:
        for name in ("master", "effects", "music"):
            self.share(name.upper(), f"{name}_volume")
        self._done()

    def _assists(self) -> None:
        self.note("A score made with any of these is marked as assisted.", MIST)
        self.assist_rows()
        self._done()

    def _controls(self) -> None:
        app = self.app
        for action in REBINDABLE:
            name = _NAMES.get(action, action.replace("-", " ")).upper()
            labels = "  /  ".join(app.label(control) for control in app.input.bindings[action])
            row = self.entry(name, labels, partial(self._rebind, action, name))
            row[Box].size = self.width, _BINDING_HEIGHT
            row.find("Value")[Box].size = self.width - 230, 22
        self.button("RESTORE THE DEFAULTS", self._restore, "again")

    def _done(self) -> None:
        self.button("DONE", self.back, "left")

    def _rebind(self, action: str, name: str) -> None:
        self.app.director.push(RebindPage(self.app, action, name))

    def _restore(self) -> None:
        self.app.reset_bindings()
        self.refill()
