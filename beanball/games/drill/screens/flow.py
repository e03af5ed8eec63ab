"""A drill's screens: its briefing, its round and its medal."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from beanball.app.shell import App
from beanball.games.drill.file import MEDALS, Medals, drills_in_order
from beanball.games.drill.game import DrillAttempt
from beanball.modes.words import counted, reasons
from beanball.screens.boards import pitch_pips, write
from beanball.screens.coach import Coach, control_names
from beanball.screens.flow_page import FlowPage
from beanball.screens.kit.page import Prompt
from beanball.screens.play import PlayScreen
from beanball.screens.turns import BoardScreen, TurnFlow
from components.palette import GOLD, MIST, NAVY, SLATE, TONES, WHITE
from engine import Box, Canvas, Point, rgb
from rules.maths import ramp
from rules.units import Units

MEDAL_COLORS = SLATE, rgb("#e08d4c"), rgb("#c3cfe3"), GOLD
"""By how many medals are won."""
_WIDTH = 250
_COUNTS_UP_S = 0.9


def with_controls(app: App, advice: str) -> str:
    """Puts in the controls of the device that is in the player's hands."""
    names = control_names(app)
    return advice.format(**names, lift=names["up"], drive=names["down"])


def track(medals: Medals, score: float, box: Point) -> Canvas:
    """Draws a bar that fills toward the three medals, each with its mark written on it."""
    canvas, width, y, size = Canvas(), box[0], box[1] / 2, box[1] * 0.45
    start, length = size / 3, width - size * 4 / 3
    canvas.line([(start, y), (start + length, y)], size * 0.6, SLATE)
    third = length / len(medals.marks)  # evenly, or close marks would overlap
    if filled := sum(ramp(score, *ends) for ends in pairwise((0, *medals.marks))):
        canvas.line([(start, y), (start + third * filled, y)], size * 0.6, WHITE)
    for rank, mark in enumerate(medals.marks, start=1):
        centre, color, won = (start + third * rank, y), MEDAL_COLORS[rank], score >= mark
        canvas.circle(centre, size, color)
        canvas.circle(centre, size * 0.82, color if won else NAVY)
        write(canvas, f"{mark:,}", centre, size * 1.05, NAVY if won else color, size * 1.45, 0.5)
    return canvas


class _DrillCoach(Coach):
    """Keeps the goal, or the tip for the coming pitch, over the round."""

    def __init__(self, app: App, attempt: DrillAttempt) -> None:
        super().__init__(app)
        self._attempt = attempt

    def advice(self) -> str:
        attempt = self._attempt
        tip = attempt.throws[-attempt.left].tip if attempt.left else None
        return with_controls(self.app, tip) if tip else attempt.drill.goal


class DrillFlow(TurnFlow):
    """Puts up a drill's screens in order, and goes on to a retry or the next drill."""

    def __init__(self, app: App, attempt: DrillAttempt, autoplay: str | None = None) -> None:
        super().__init__(app, attempt.session, autoplay, once=bool(autoplay))
        self.attempt, self._briefs = attempt, True

    def _open_round(self) -> None:
        self.coach = _DrillCoach(self.app, self.attempt)
        self.app.director.push(DrillScreen(self))
        if self._briefs:
            self.app.director.push(BriefingPage(self))

    def pause(self) -> None:
        page = self.pause_page(with_controls(self.app, self.attempt.drill.how))
        page.button("START AGAIN", self.retry, "again")
        page.button("QUIT", self.leave, "door")

    def round_over(self, play: PlayScreen) -> None:
        self.app.director.push(MedalPage(self))

    def retry(self) -> None:
        self.take_up(self.attempt.id, briefs=False)

    def take_up(self, drill: str, briefs: bool = True) -> None:
        attempt = DrillAttempt(self.app.content, self.session.profile, drill)
        self.session.close()
        attempt.session.logs = self.session.logs
        self.attempt, self.session, self._briefs = attempt, attempt.session, briefs
        self.go_on()


class DrillScreen(BoardScreen):
    """Plays a drill, with its score, its medals and what became of each pitch."""

    def __init__(self, flow: DrillFlow) -> None:
        super().__init__(flow)
        self._attempt = flow.attempt

    def board(self) -> tuple[Canvas, Point]:
        drill, marks = self._attempt.drill, self._attempt.marks[: self.derby.tally.pitches]
        canvas, score = Canvas(), sum(mark.points for mark in marks)
        tones, best = TONES[self.app.preferences.color_blind_safe], max(each.points for each in drill.scores)
        write(canvas, drill.name.upper(), (0, 22), 21, drill.color, _WIDTH - 84)
        write(canvas, f"{score:,}", (_WIDTH, 22), 42, GOLD, 76, 1)
        canvas.paste(track(drill.medals, score, (_WIDTH, 34)), (0, 47))
        colors = [
            None if not each.points else tones.green if each.points >= best else tones.nice for each in marks
        ]
        pitch_pips(canvas, 98, _WIDTH, colors, drill.pitches)
        if not marks:
            write(canvas, f"{drill.pitches} PITCHES", (0, 126), 19, MIST, _WIDTH)
        elif (last := marks[-1]).points:
            words = Units(self.app.preferences.metric).reworded(last.words)
            write(canvas, f"+{last.points:,}  {words}", (0, 126), 21, colors[-1] or WHITE, _WIDTH)
        else:
            write(canvas, last.words, (0, 126), 21, tones.bad, _WIDTH)
        return canvas, (_WIDTH, 140)

    def last_words(self) -> str:
        medals = self._attempt.medals
        return f"{MEDALS[medals - 1]}!" if medals else "NOT YET"


class BriefingPage(FlowPage):
    """Says what a drill asks for, how to do it, and what it pays."""

    layout = "drill-briefing"
    grace_s = 0.25

    def __init__(self, flow: DrillFlow) -> None:
        super().__init__(flow)
        self._drill = drill = flow.attempt.drill
        self.say("Card/Caption", f"{drill.pitches} PITCHES  -  {flow.attempt.setup.park.name.upper()}")
        self.set_icon("Card/Head/Icon", drill.icon, drill.color)
        self.say("Card/Head/Name", drill.name.upper())
        self.say("Card/Goal", drill.goal)
        for each in sorted(drill.scores, key=lambda each: -each.points):
            pay = f"+{each.points:,}{' A FOOT' * (each.per == 'foot')}"
            name = Units(self.app.preferences.metric).reworded(each.label.upper())
            tile = self.add("figure", "Card/Scores", Name=name, Value=pay)
            tile[Box].size = min(256, 528 / len(drill.scores) - 8), 74
            tile.find("Name")[Box].size = tile[Box].size[0] - 12, 18
        self.paint("Card/Track", partial(track, drill.medals, 0))

    def refresh(self) -> None:
        self.say("Card/How", with_controls(self.app, self._drill.how))

    def go_on(self) -> None:
        self.flow.back_to_play()


class MedalPage(FlowPage):
    """Counts a drill's score up to its medal."""

    layout = "drill-medal"
    grace_s = 0.5

    def __init__(self, flow: DrillFlow) -> None:
        super().__init__(flow)
        self._attempt = attempt = flow.attempt
        self._shown = -1
        self.shortcuts["retry"] = partial(self.attempt, flow.retry)
        self.say("Card/Caption", flow.session.caption)
        self.say("Card/Remark", self._remark())
        self.motion.run("count", self._count, _COUNTS_UP_S, 0.3)
        if attempt.new_best:
            self["Best"].visible = True
            self.motion.pop(self["Best"], 0.3 + _COUNTS_UP_S)
        following = self._following()
        onward = {"NEXT DRILL": partial(flow.take_up, following)} if following else {}
        self.buttons({"RETRY": flow.retry, **onward, "MENU": flow.leave})

    def go_on(self) -> None:
        self.flow.leave()

    def prompts(self) -> Sequence[Prompt]:
        return ("accept", "SELECT"), ("retry", "RETRY"), ("back", "MENU")

    def _count(self, share: float) -> None:
        medals, score = self._attempt.drill.medals, round(self._attempt.score * share)
        self.say("Card/Score", counted(score, "POINT"))
        self.paint("Card/Track", partial(track, medals, score))
        if (won := medals.won_by(score)) != self._shown:
            self._shown = won
            self.set_icon("Card/Medal", "medal", MEDAL_COLORS[won])
            self.say(
                "Card/Title", f"{MEDALS[won - 1]}!" if won else "NO MEDAL", MEDAL_COLORS[won] if won else MIST
            )
            if won:
                self.motion.pop(self["Card/Medal"])
                self.app.sound.play("coin", pitch=0.8 + 0.2 * won)

    def _remark(self) -> str:
        attempt, marks = self._attempt, self._attempt.drill.medals.marks
        if why := attempt.not_kept:
            return f"Not kept: {reasons(why)}."
        ahead = "There is no better medal."
        if attempt.medals < len(marks):
            ahead = f"{marks[attempt.medals] - attempt.score:,} more for {MEDALS[attempt.medals].lower()}."
        return f"{ahead}{' It is marked as assisted.' * attempt.session.assisted}"

    def _following(self) -> str | None:
        names = list(drills_in_order(self.app.content, problems=[]))
        return next(iter(names[names.index(self._attempt.id) + 1 :]), None)
