"""The choice of a Tour's next park."""

from functools import partial

from beanball.games.tour.game import Tour
from beanball.games.tour.route import Route
from beanball.games.tour.screens.faces import perk_face, rule_face
from beanball.modes.words import counted
from beanball.screens.backdrop import Backdrop
from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.cards import add_fact
from beanball.screens.run_panels import show_kit
from beanball.screens.words import air_of
from beanball.view.charts import spray_chart
from components.palette import GOLD, SLATE, WHITE
from engine import Canvas, Node, Point
from rules.count import written
from rules.units import Units

_FACT = 368, 78


class RoutePage(FlowPage):
    """Offers two parks, each with its goals, its boss, the boss's rule and the prize."""

    layout = "route"
    grace_s = 0.4

    def __init__(self, flow: FlowControl, tour: Tour, backdrop: Backdrop) -> None:
        super().__init__(flow)
        self._tour, preferences = tour, self.app.preferences
        self._backdrop, self._routes = backdrop, {}
        done, count = tour.park_number, tour.park_count
        self.say(
            "Sign/Way/Text", f"PARK {done + 1} OF {count}" if done < count else f"PARK {done + 1}: ENDLESS"
        )
        self.paint("Sign/Way/Trail", partial(_trail, done, count))
        for index, route in enumerate(tour.routes):
            card = self.add("route", "Routes", Name=route.park.name.upper(), Goals=_goals(tour, route))
            self._routes[card] = route
            self.paint(card.find("Map"), partial(spray_chart, route.park, None, preferences=preferences))
            self.say(card.find("Air"), air_of(route.park, Units(preferences.metric)))
            why, factor = f"{route.why.upper()}: " * bool(route.why), route.rounds[0].factor
            self.say(card.find("Factor"), f"{why}SCORES x{factor:g}" * (factor != 1))
            self.say(card.find("Boss"), f"BOSS: {route.boss.name.upper()}")
            add_fact(self, card.find("Rule"), rule_face(route, holds=True), _FACT, 60)
            add_fact(self, card.find("Prize"), perk_face(route.prize, "Prize: "), _FACT, 60)
            self.on(card, partial(self._take, index))
        self.menu.focus = first = next(iter(self._routes))
        self.focused(first)
        show_kit(self, flow.session, bare=True)

    def focused(self, button: Node) -> None:
        if route := self._routes.get(button):
            self._backdrop.show(route.park, route.boss)

    def _take(self, index: int) -> None:
        self._tour.choose_route(index)
        self.go_on()


def _goals(tour: Tour, route: Route) -> str:
    """Each round's goal, with its outs, and its factor where that is not the park's usual one."""
    extra, lines = sum(slot.item.outs for slot in tour.slots), list[str]()
    for each in route.rounds:
        factor = f", SCORES x{each.factor:g}" * (each.factor != route.rounds[0].factor)
        outs = counted((each.outs or 0) + extra, "OUT")
        lines.append(f"{'THEN' if lines else 'SCORE'} {written(each.score or 0)} IN {outs}{factor}")
    return "\n".join(lines)


def _trail(done: int, count: int, size: Point) -> Canvas:
    """A dot for each park, filled once it is cleared."""
    canvas, y = Canvas(), size[1] / 2
    stops = [(size[0] * (place + 0.5) / count, y) for place in range(count)]
    canvas.line(stops, 4, SLATE)
    canvas.line(stops[: done + 1], 4, GOLD)
    for place, stop in enumerate(stops):
        canvas.circle(stop, 7, GOLD if place < done else SLATE)
        if place == done:
            canvas.ring(stop, 8, 3.5, WHITE)
    return canvas
