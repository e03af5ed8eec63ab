"""One attempt at a drill."""

from dataclasses import replace
from itertools import cycle, islice
from typing import NamedTuple

from beanball.content import SCENES, Content, choose
from beanball.derby import Bot, Derby
from beanball.games.drill.advice import fault_of
from beanball.games.drill.file import Drill, drill_files, load_drill
from beanball.modes.packs_in_play import content_for, for_round
from beanball.modes.start import seed_or_any
from beanball.modes.turns import TurnGame
from beanball.mods.inventory import Contribution
from beanball.replay.file import Forced, Mode, Unranked
from beanball.storage.career import DrillBest
from beanball.storage.profile import Profile
from engine import to_id
from rules.context import Context, RoundTerms
from rules.history import History, PastPlay
from rules.play import Play
from systems.triggers.conditions import HOLDS, Moment


class DrillMark(NamedTuple):
    """What one play scored in a drill, and what for or why not."""

    points: int
    words: str


def mark_of(drill: Drill, play: Play, context: Context) -> DrillMark:
    """Scores one play of a drill."""
    moment = Moment(play, PastPlay.of(play), context)
    for each in drill.scores:
        if not (fault := fault_of(each.when, moment)):
            return DrillMark(each.pays(play), each.label.upper())
    return DrillMark(0, fault)


class DrillAttempt(TurnGame):
    """Throws a drill's pitches, marks each play, and keeps the result in the player's records."""

    def __init__(self, content: Content, profile: Profile | None, name: str, seed: int | None = None) -> None:
        """Loads the drill. Raises UserError for an unknown drill, or a wrong file."""
        self.id: str = to_id(name)
        own = Contribution("drill", choose("drill", name, drill_files(content.library)))
        self.drill = drill = load_drill(content_for(content, [own]), name)
        cast = {"park": drill.park, "pitcher": drill.pitcher, "batter": drill.batter}
        content, usual = for_round(content, own, joined=False, seed=seed_or_any(seed), **cast)
        # Only strikes, and only the drill's own balls, so that every pitch is a chance to score.
        pitcher = replace(usual.pitcher, strikes=1, balls=())
        super().__init__(
            content, profile, Mode.DRILL, replace(usual, park=replace(usual.park, balls=()), pitcher=pitcher)
        )
        self.throws = list(islice(cycle(drill.throws), drill.pitches))
        self.marks: list[DrillMark] = []
        self.new_best = False
        self.call([Forced(forced_pitch=each.pitch, forced_ball=each.ball) for each in self.throws])

    def caption(self, round_count: int) -> str:
        return self.drill.name.upper()

    @property
    def score(self) -> int:
        return sum(mark.points for mark in self.marks)

    @property
    def medals(self) -> int:
        return self.drill.medals.won_by(self.score)

    @property
    def went_well(self) -> bool:
        return self.medals > 0

    @property
    def not_kept(self) -> list[Unranked]:
        """Why it sets no record. A mod's own drill is kept, though the mod is loaded."""
        modded = SCENES not in drill_files(self.content)[self.id].parents
        return [
            why for why in self.session.unranked if why not in (Unranked.PRACTICE, *[Unranked.MODS] * modded)
        ]

    def bot(self, skill: str) -> Bot:
        hold = HOLDS.get(self.drill.scores[0].when.holding or "", (0, 0))
        return Bot(self.content.tuning, skill, self.game.seed, hold)

    def _after(self, derby: Derby, play: Play) -> None:
        setup, earlier = self.setup, self.setup.history.this_round[:-1]
        terms = RoundTerms(setup.park, setup.batter, setup.goal, self.content.tuning)
        context = Context(setup.seed, play.pitch.number, history=History(this_round=earlier), terms=terms)
        self.marks.append(mark_of(self.drill, play, context))
        super()._after(derby, play)
        if (profile := self.session.profile) and not self.left and not self.not_kept:
            assisted = self.session.assisted
            best = DrillBest(drill=self.id, assisted=assisted, score=self.score, medals=self.medals)
            before = profile.career.read().best_in(self.id, assisted)
            self.new_best = self.score > (before.score if before else 0)
            profile.career.change(lambda career: career.with_drill(best))
