"""How a park plays: simulated batters' home-run rates, and where their hits come down."""

from beanball.content import Content
from beanball.lab.sim import Report, simulate
from beanball.view.charts import spray_chart
from components.palette import GOLD, MIST, ORANGE, WHITE
from components.preferences import Preferences
from engine import Canvas, Point
from rules.specs import ParkSpec

SWINGS = 1000
_CHARTED_SKILL = "good"
_CHARTED_HITS = 250
_LISTED_TARGETS = 12


class Trial:
    """Every trial has the same seed, so a change in a rate comes from the save alone."""

    def __init__(self, content: Content, park: ParkSpec, before: "Trial | None" = None) -> None:
        self.reports: dict[str, Report] = {}
        self._park = park
        self._question = (content.tuning, park, content.batters.spec())
        self._skills = list(content.tuning.bots.skills)
        self._before = before.reports if before else {}
        if before is not None and before._question == self._question:
            self.reports = dict(before.reports)

    def advance(self) -> bool:
        """Simulates one skill, so that frames are drawn in between. False if all were done already."""
        due = [skill for skill in self._skills if skill not in self.reports]
        if due:
            skill = _CHARTED_SKILL if _CHARTED_SKILL in due else due[0]
            self.reports[skill] = simulate(*self._question, swings=SWINGS, skill=skill)
        return bool(due)

    def rates(self, size: Point) -> Canvas:
        canvas = Canvas()
        for index, skill in enumerate(self._skills):
            x, report = size[0] * (index + 0.5) / len(self._skills), self.reports.get(skill)
            figure = f"{report.home_run_rate:.0%}" if report else "..."
            canvas.text(figure, (x, 20), 28, GOLD if skill == _CHARTED_SKILL else WHITE)
            change = _points(report) - _points(self._before[skill]) if report and skill in self._before else 0
            caption = f"{skill.upper()} {change:+}" if change else skill.upper()
            canvas.text(caption, (x, 47), 13, ORANGE if change else MIST)
        return canvas

    def targets(self) -> str:
        """The share of a good player's contacts that hit each target on the fly. Empty if there are none."""
        solids, report = self._park.solids, next(iter(self.reports.values()), None)
        if solids is None or report is None or not solids.targets:
            return ""
        shares = dict.fromkeys((target.label for target in solids.targets), 0.0)
        for target, count in report.targets.items():
            shares[target.label] += count / report.contacts
        lines = [
            f"{share:.1%}  {label}" for label, share in sorted(shares.items(), key=lambda each: -each[1])
        ]
        return "\n".join(["TARGETS HIT ON THE FLY", *lines[:_LISTED_TARGETS]])

    def chart(self, size: Point, preferences: Preferences) -> Canvas:
        first = next(iter(self.reports.values()), None)
        hits = [(x, z, result, False) for x, z, result in first.spray[:_CHARTED_HITS]] if first else []
        return spray_chart(self._park, hits, size, preferences)


def _points(report: Report) -> int:
    return round(report.home_run_rate * 100)
