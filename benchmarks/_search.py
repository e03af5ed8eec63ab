"""A search for the items and the way of batting that score most. It plays them, and uses no appraisal."""

import math
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import NamedTuple

from beanball.content import Content
from beanball.games.tour.game import Tour
from beanball.games.tour.rehearsal import Rehearsal
from beanball.games.tour.style import Style, TourBot, hints_of, styles_for
from beanball.modes.kind import plan_of
from beanball.replay.file import Game, Mode
from beanball.shop.equip import equipped
from beanball.shop.library import tour_items
from rules.history import History, PastPlay
from rules.play import Goal

_GOAL = Goal(outs=7, score=10**30)
_MOST_PITCHES = 60
"""In a round, for a row that hardly makes an out."""


class Way(NamedTuple):
    """Items from left to right, and how they are batted with."""

    row: tuple[str, ...]
    style: Style
    bats: type[TourBot]


class Search:
    """Climbs from row to row, one change at a time, for the good bot."""

    def __init__(self, content: Content) -> None:
        self._content, self._items, self._rehearsal = content, tour_items(content), Rehearsal(content)
        game = Game(mode=Mode.TOUR, seed=0, batter="peapod", difficulty="normal")
        self._rounds = plan_of(content, game)[::4]
        self._slots = Tour(content, game).slot_count

    def best(self, start: Way, steps: int) -> Way:
        dice, best, most = Random(0), start, self.score(start)
        for _ in range(steps):
            if (score := self.score(way := self._changed(best, dice))) > most:
                best, most = way, score
        return best

    def score(self, way: Way, seeds: range = range(1)) -> float:
        """The geometric mean of some rounds' scores, each to its last out. Items grow as it goes."""
        content, scores = self._content, []
        for seed in seeds:
            history = History(slots=self._slots)
            for number, plain in enumerate(self._rounds):
                setup = replace(plain, seed=seed * 100 + number, goal=_GOAL, history=history)
                setup = equipped(setup, [self._items[name] for name in way.row], content.rulebook)
                bot = way.bats(content.tuning, "good", setup, way.style)
                while not setup.goal.over(setup.tally) and setup.first_pitch <= _MOST_PITCHES:
                    play = self._rehearsal.play(setup, bot)
                    played = setup.history.after(PastPlay.of(play))
                    setup = replace(
                        setup, first_pitch=setup.first_pitch + 1, tally=play.tally, history=played
                    )
                history = replace(history, earlier_rounds=history.earlier_rounds + setup.history.this_round)
                scores.append(math.log(max(setup.tally.score, 1)))
        return math.exp(fmean(scores))

    def _changed(self, way: Way, dice: Random) -> Way:
        """Puts another item, or a moved one, in a slot, and takes any style that the row hints at."""
        row = list(way.row)
        out = row.pop(dice.randrange(len(row)))
        new = out if dice.random() < 0.15 else dice.choice(sorted(self._items.keys() - set(row)))
        row.insert(dice.randrange(len(row) + 1), new)
        styles = styles_for(frozenset().union(*(hints_of(self._items[name]) for name in row)))
        kept = way.style in styles and dice.random() < 0.8
        return Way(tuple(row), way.style if kept else dice.choice(styles), way.bats)
