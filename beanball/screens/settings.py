"""The settings, the assists and the controls."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from beanball.app.bindings import REBINDABLE
from beanball.app.shell import App
from beanball.screens.kit.choice import PERCENT, SWITCH, Choice, Slider
from beanball.screens.kit.form import Form
from beanball.screens.name import NamePage
from beanball.screens.rebind import RebindPage
from beanball.storage.settings import LATENCY_LIMIT_MS, SLOWEST_GAME_SPEED
from components.palette import MIST
from engine import QUALITIES, Box

_NAMES = {"hold-up": "lift", "hold-down": "drive", "hold-left": "steer left", "hold-right": "steer right"}
_BINDING_HEIGHT = 29


class SettingsPage(Form):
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
        self._pick("UNITS", "units", {"imperial": "FEET AND MPH", "metric": "METRES AND KM/H"})
        latency = "Counts each swing this much earlier, for a slow screen. The batting cage can measure it."
        limit = LATENCY_LIMIT_MS
        self._slide("LATENCY OFFSET", "latency_ms", (-limit, limit, 5), "{:+.0f} MS".format, latency)
        self._slide("RUMBLE", "rumble", (0, 1, 0.1), PERCENT, "How hard a hit shakes the gamepad.")
        self._done()

    def _video(self) -> None:
        qualities = {name: name.upper() for name in ("auto", *QUALITIES)}
        self._pick("FULLSCREEN", "fullscreen", SWITCH)
        self._pick("VSYNC", "vsync", SWITCH, "Waits for the screen, so that the picture never tears.")
        self._pick("QUALITY", "quality", qualities, "AUTO picks the best that this machine can hold.")
        self._pick(
            "REDUCED MOTION", "reduced_motion", SWITCH, "No shake, no flashes, and a camera that stays put."
        )
        self._pick(
            "SAFE COLOURS",
            "color_blind_safe",
            SWITCH,
            "For colour blindness: nothing rests on red and green.",
        )
        self._done()

    def _sound(self) -> None:
        for name in ("master", "effects", "music"):
            self._slide(name.upper(), f"{name}_volume", (0, 1, 0.1), PERCENT)
        self._done()

    def _assists(self) -> None:
        self.note("A score made with any of these is marked as assisted.", MIST)
        self._slide("AIM ASSIST", "aim_assist", (0, 1, 0.1), PERCENT, "Draws your aim toward the ring.")
        self._slide(
            "TIMING ASSIST",
            "timing_assist",
            (0, 1, 0.1),
            PERCENT,
            "Forgives this much of an early or late swing.",
        )
        self._slide(
            "GAME SPEED", "game_speed", (SLOWEST_GAME_SPEED, 1, 0.05), PERCENT, "Slows the whole round."
        )
        self._pick("ONE BUTTON", "one_button", SWITCH, "The aim follows the ring by itself. You only swing.")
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

    def _pick(self, name: str, field: str, options: Mapping[Any, str], help: str = "") -> None:
        self.choice(name, Choice(options, *self._access(field)), help)

    def _slide(
        self,
        name: str,
        field: str,
        span: tuple[float, float, float],
        wording: Callable[[float], str],
        help: str = "",
    ) -> None:
        self.choice(name, Slider(*span, wording, *self._access(field)), help)

    def _access(self, field: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        return lambda: getattr(self.app.settings, field), lambda value: self.app.change_settings(
            **{field: value}
        )
