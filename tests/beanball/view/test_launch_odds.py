"""The card shows the roll that decides a hit's launch."""

from dataclasses import replace

import pytest

from components.at_bat import Phase
from components.palette import GOLD
from engine import Drawing
from engine.ui.canvas import QUAD
from rules.hooks import Hooks
from systems.hud.play_card import WIDTH


def card_of(game):
    """Gives the card's words, its odds, its ranges, and the place of the gold cell among them."""
    game.to_phase(Phase.FLIGHT, then=0.2)
    words = game.card_words()
    odds = [each for each in words if each.endswith("%")]
    ranges = [words[place + 1] for place, each in enumerate(words) if each.endswith("%")]
    quads = QUAD.named(game.derby.world.find("Hud/PlayCard")[Drawing].canvas.rows())
    [x] = (
        centre[0]
        for centre, half, top in zip(quads["centre"], quads["half_size"], quads["top"], strict=True)
        if min(half) > 15 and tuple(top[:3]) == pytest.approx(GOLD)
    )
    return words, odds, ranges, int(x / WIDTH * 5)


@pytest.mark.parametrize(
    ("lift", "held", "expected"),
    [
        (0, "NO LIFT OR DRIVE", ["10%", "25%", "35%", "20%", "10%"]),
        (1, "WITH LIFT", ["0%", "25%", "35%", "20%", "20%"]),
        (-1, "WITH DRIVE", ["40%", "25%", "35%", "0%", "0%"]),
    ],
)
def test_the_odds_follow_the_held_key(lift, held, expected, scripted):
    words, odds, ranges, _ = card_of(scripted(late_ms=0, lift=lift, plain=True))
    assert (odds, ranges) == (expected, ["12-18°", "18-24°", "24-30°", "30-36°", "36-42°"])
    assert held in words


@pytest.mark.parametrize(("seed", "along"), [(1, 0), (2, 0.08), (5, 0.2), (6, 0.2)])
def test_the_gold_range_holds_the_launch_for_any_batter_and_contact(seed, along, scripted):
    game = scripted(late_ms=0, seed=seed, along=along, under=0.05, batter="baked-bean", plain=True)
    _, _, ranges, fell = card_of(game)
    low, high = ranges[fell].removesuffix("°").split(" to " if " to " in ranges[fell] else "-")
    assert int(low) <= round(game.at_bat.play.hit.launch) <= int(high)


def test_a_launch_that_a_hook_changed_says_what_was_rolled(scripted):
    class Steep(Hooks):
        def contact(self, hit, swing):
            return replace(hit, launch=hit.launch + 20)

    game = scripted(late_ms=0, plain=True, hooks=(Steep(),))
    words, *_ = card_of(game)
    assert f"ROLLED {round(game.at_bat.play.hit.launch - 20)}°, THEN CHANGED" in words
