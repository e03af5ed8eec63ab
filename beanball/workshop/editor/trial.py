"""How a park plays: simulated batters' home-run rates, and where their hits come down."""

from collections import Counter

from beanball.content import Content
from beanball.lab.sim import Report, simulate
from beanball.view.charts import spray_chart
from beanball.workshop.editor.bat import DerbyTool
from beanball.workshop.editor.park_preview import park_of
from beanball.workshop.park_hooks import park_hooks
from components.palette import GOLD, MIST, ORANGE, WHITE
from components.preferences import Preferences
from engine import Box, Canvas, Drawing, Editor, Point, UserError
from rules.effects import overriding
from rules.flight import fly
from rules.specs import ParkSpec

SWINGS = 1000
_CHARTED_SKILL = "good"
_CHARTED_HITS = 250
_LISTED_TARGETS = 12
_FLOWN_A_FRAME = 25


class TrialTool(DerbyTool):
    """Tries the park after each change, and shows the results in a panel."""

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor)
        self.trial: Trial | None = None
        self._is_stale = False
        panels = editor.panels
        self._panel = self.content.loader.load("workshop/trial.yaml").spawn(
            panels.world, "Trial", panels["Dock"]
        )

    def loaded(self) -> None:
        self._is_stale = True

    def update(self, dt: float) -> None:
        is_stale, self._is_stale = self._is_stale, False
        try:
            if is_stale:
                park = park_of(self.editor.live)
                self.trial = Trial(self.content, park.spec, self.trial) if park else None
            if not ((self.trial and self.trial.advance()) or is_stale):
                return
        except (ArithmeticError, UserError, ValueError) as error:  # The editor must stay open.
            self.trial = None
            self.editor.say(f"Hits cannot be worked out in this park as it is now: {error}", True)
        self._show()
        self.app.stir()

    def _show(self) -> None:
        lists = (self.trial.targets(), self.trial.bonuses()) if self.trial else ()
        self._panel.visible, self.report = bool(self.trial), "\n".join(filter(None, lists))
        if self.trial:
            rates, chart = self._panel.find("Rates"), self._panel.find("Chart")
            rates.add(Drawing(canvas=self.trial.rates(rates[Box].size)))
            chart.add(Drawing(canvas=self.trial.chart(chart[Box].size, self.app.preferences)))


class Trial:
    """Simulates batters in a park. The seed is fixed, so a change in a rate comes from the save alone."""

    def __init__(self, content: Content, park: ParkSpec, before: "Trial | None" = None) -> None:
        self.reports: dict[str, Report] = {}
        self._park = park
        self._question = (content.tuning, park, content.batters.spec())
        self._skills = list(content.tuning.bots.skills)
        self._before = before.reports if before else {}
        self._hooks, self._flown = park_hooks(content, park), 0
        things = (each for part in (park.solids, park.areas) if part for each in part.things)
        self._bonuses = Counter({each.bonus.label: 0 for each in things if each.bonus})
        if before is not None and before._question == self._question:
            self.reports, self._bonuses, self._flown = dict(before.reports), before._bonuses, before._flown

    def advance(self) -> bool:
        """Simulates one skill at most, so that frames are drawn in between. False once all are done."""
        due = [skill for skill in self._skills if self.reports.get(skill, Report()).swings < SWINGS]
        if due:
            skill = _CHARTED_SKILL if _CHARTED_SKILL in due else due[0]
            # Under a hook that hears every event, each hit is flown by itself.
            slow = any(each.only_at is None for each in overriding("on_flight", self._hooks))
            so_far = self.reports.get(skill, Report())
            swings = _FLOWN_A_FRAME if slow else SWINGS
            self.reports[skill] = so_far + simulate(
                *self._question, swings=swings, skill=skill, seed=so_far.swings
            )
        return bool(due) or self._count_bonuses()

    def _count_bonuses(self) -> bool:
        """Flies a few more hits to rest, since a bonus may be earned after any bounce."""
        sample = next(iter(self.reports.values())).sample if self._bonuses else []
        hits = sample[self._flown : self._flown + _FLOWN_A_FRAME]
        for hit, _, _ in hits:
            flight = fly(hit, self._park, self._question[0].flight, self._hooks)
            self._bonuses.update({each.label for each in flight.bonuses})
        self._flown += len(hits)
        return bool(hits)

    def bonuses(self) -> str:
        """Lists how often a good player's hit earns each bonus. Empty if there are none."""
        if not self._flown:
            return ""
        earned = self._bonuses.most_common(_LISTED_TARGETS)
        return "\n".join(
            ["BONUSES EARNED", *(f"{count / self._flown:.1%}  {label}" for label, count in earned)]
        )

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
        """Lists how often a good player hits each target on the fly. Empty if there are none."""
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
