"""The banner, the card, the fireworks and the sound follow what a hook made of a play."""

from dataclasses import replace

import pytest

from components.at_bat import Phase
from components.show_signals import firework_launched
from engine.ui.widgets import Label
from rules.hooks import Hooks
from rules.play import Award, Cost
from systems.sound import SoundSystem

TAKEN, MISSED = {}, {"late_ms": 190}
HOMER, GROUNDER = {"late_ms": 0}, {"late_ms": 0, "along": 0.2}
CALL_SOUNDS = {"strike", "out", "groan", "big-cheer", "home-run"}


class Outcome(Hooks):
    def __init__(self, change):
        self.change = change

    def outcome(self, play):
        return self.change(play.award)


class Ears:
    """Stands in for a mixer."""

    def __init__(self):
        self.played = []

    def play(self, name, pitch=1, *_, **__):
        self.played.append((name, pitch))

    def __getattr__(self, _):
        return lambda *_, **__: None


def called(scripted, swing, change):
    game, ears = scripted(**swing, plain=True, hooks=[Outcome(change)]), Ears()
    world = game.derby.world
    SoundSystem(world, ears)
    world.signals.connect(firework_launched, lambda _: ears.play("a rocket"))
    game.to_phase(Phase.RESULT, then=0.3)
    banner = tuple(world.find(f"Hud/Banner/{part}")[Label].text for part in ("Title", "Line"))
    return game, banner, ears.played


@pytest.mark.parametrize(
    ("swing", "award", "words", "sounds"),
    [
        (TAKEN, Award(Cost.OUT), ("OUT", "TAKEN, AND IT COSTS AN OUT"), {"out", "groan"}),
        (GROUNDER, Award(Cost.STRIKE), ("STRIKE", "ONLY A STRIKE"), {"strike"}),
        (HOMER, Award(Cost.FRESH_COUNT, 2), ("HOME RUN!", "COUNTS TWICE"), {"big-cheer", "home-run"}),
        (HOMER, Award(Cost.OUT, 1), ("HOME RUN!", "BUT IT COSTS AN OUT"), {"big-cheer", "home-run"}),
        (GROUNDER, Award(Cost.FRESH_COUNT, 1), ("HOME RUN!", ""), {"big-cheer", "home-run"}),
        (HOMER, Award(Cost.FRESH_COUNT), ("NO HOME RUN", "IT DOES NOT COUNT"), {"groan"}),
        (HOMER, Award(Cost.OUT), ("OUT", "OVER THE WALL, AND IT COSTS AN OUT"), {"out", "groan"}),
        (MISSED, Award(Cost.NOTHING), ("MISS", "IT COSTS NOTHING"), set()),
        (MISSED, Award(Cost.STRIKE).paying("THIEF", -3), ("STRIKE", "SWUNG LATE, 3 COINS LOST"), {"strike"}),
        (MISSED, Award(Cost.STRIKE).saying("SPLAT!", "IT BROKE"), ("SPLAT!", "IT BROKE"), {"strike"}),
        (MISSED, Award(Cost.OUT).saying("BOOM!"), ("BOOM!", "OUT"), {"out", "groan"}),
        (MISSED, Award(Cost.STRIKE, reason="TOO SLIPPERY"), ("STRIKE", "TOO SLIPPERY"), {"strike"}),
    ],
)
def test_the_call_is_what_the_award_did(swing, award, words, sounds, scripted):
    game, (title, line), played = called(scripted, swing, lambda _: award)
    names = {name for name, _ in played}
    assert title == words[0]
    assert line.endswith(words[1])
    assert names & CALL_SOUNDS == sounds
    assert ("a rocket" in names) == (award.home_runs > 0)
    if swing:
        game.to_phase(Phase.WINDUP)
        assert any(text.startswith(title) and text.endswith(line) for text in game.card_words())


def test_only_the_last_strike_is_strike_three(scripted):
    game, titles = scripted(plain=True, hooks=[Outcome(lambda award: replace(award, cost=Cost.STRIKE))]), []
    for _ in range(3):
        game.to_phase(Phase.WINDUP)
        game.to_phase(Phase.RESULT)
        titles.append(game.derby.world.find("Hud/Banner/Title")[Label].text)
    assert titles == ["STRIKE", "STRIKE", "STRIKE THREE"]


@pytest.mark.parametrize("coins", [3, -3])
def test_coins_climb_when_won_and_fall_when_lost(coins, scripted):
    _, _, played = called(scripted, MISSED, lambda award: award.paying("LUCK", coins))
    notes = [pitch for name, pitch in played if name == "coin"]
    assert len(set(notes)) == 3
    assert notes == sorted(notes, reverse=coins < 0)
