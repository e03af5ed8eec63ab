"""What a game's screens may ask of the flow that puts them up."""

from typing import Protocol

from beanball.app.shell import App
from beanball.modes.autopilot import Autopilot
from beanball.modes.session import Session
from beanball.modes.tour.progress import TourProgress
from beanball.screens.coach import Coach


class FlowControl(Protocol):
    """Lets a screen read the game and move it on, without knowing the other screens. `Flow` provides it."""

    app: App
    session: Session
    coach: Coach
    pilot: Autopilot | None
    test_hit: dict[str, float]

    @property
    def attended(self) -> bool: ...
    def pause(self) -> None: ...
    def open_dev_menu(self) -> None: ...
    def between_pitches(self) -> None: ...
    def back_to_play(self) -> None: ...
    def go_on(self) -> None: ...
    def give_up(self) -> None: ...
    def show_results(self) -> None: ...
    def retry(self) -> None: ...
    def watch_replay(self) -> None: ...
    def leave(self) -> None: ...


def tour_of(flow: FlowControl) -> TourProgress:
    """For a page that only a Tour puts up."""
    assert flow.session.tour is not None
    return flow.session.tour
