"""Short Tours, from the mod beside this file, and plays made to order."""

from dataclasses import replace
from pathlib import Path

from beanball.content import Content, GlobalOptions
from beanball.derby import Bot, play_headless, round_setup
from beanball.modes.standing import Stage
from beanball.modes.start import new_run
from beanball.shop.equip import equipped, ruled
from beanball.shop.library import boss_rules, tour_items
from rules.history import History
from rules.inputs import held
from rules.play import Goal, Tally
from rules.swing import Hit, on_time_press

MOD = Path(__file__).parent / "mod"
CONTENT = Content(GlobalOptions(mods=(MOD,)))
ITEMS, RULES = tour_items(CONTENT), boss_rules(CONTENT)


def sprint(profile=None, seed=1, **choices):
    return new_run(CONTENT, profile, run="sprint", seed=seed, **choices)


def play_round(session):
    with session.start(Bot(CONTENT.tuning, "pro", session.setup.seed)) as derby:
        play_headless(derby)


def play_until(session, stage):
    while session.stage is not stage:
        if session.stage is Stage.ROUTE:
            session.kind.choose_route(0)
        session.leave_shop()
        play_round(session)
    return session


def round_with(*items, rule=None, batter=None, history=None):
    setup = round_setup(CONTENT, batter=batter, goal=Goal(outs=10, score=10**9))
    setup = replace(
        setup, park=replace(setup.park, balls=(), solids=None), history=history or History(slots=5)
    )
    if rule:
        setup = ruled(setup, RULES[rule], CONTENT.rulebook)
    return equipped(setup, [ITEMS[name] for name in items])


def hit_in(setup, direction=0, launch=28, mph=118, keys="", late=0.03, before=None):
    """A play with just this hit, off the sweet spot. With `late` at 0 it is a GREEN."""
    umpire = setup.umpire(CONTENT.effects, CONTENT.tuning)
    pitch = umpire.pitch(1)
    swing = umpire.swing(pitch, on_time_press(pitch, CONTENT.tuning.batting) + late, pitch.target, held(keys))
    hit = Hit((0, 0.9, 0), mph, launch, direction)
    return umpire.decide(pitch, swing, hit, umpire.flight(pitch, hit), before or Tally())
