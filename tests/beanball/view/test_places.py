"""The call and the card name what a hit met, once it has been seen to."""

import pytest

from components.at_bat import Phase
from components.signals import INPUT
from engine.ui.widgets import Box, Label
from rules.inputs import Press

PARK = """
extends: parks/base.yaml
overrides:
  Scoreboard: {{visible: false}}
entities:
  {name}:
    Transform: {{position: [0, 30, -{away}]}}
    Mesh: {{size: [90, 60, 1]}}
    Collider: {{surface: {surface}}}
    {extra}
"""


@pytest.fixture
def hit_into(scripted, tmp_path):
    """A GREEN, which would carry 150 m over a wall at 122 m, meets a screen so many metres away."""

    def swing(name, away, surface="wood", extra=""):
        file = tmp_path / "screen.yaml"
        file.write_text(PARK.format(name=name, away=away, surface=surface, extra=extra))
        game = scripted(late_ms=0, park=file, plain=True)
        game.to_phase(Phase.FLIGHT)
        return game

    return swing


def banners(game):
    """Each banner in turn until the play is over, with whether the ball had met anything by then."""
    banner, at_bat, seen = game.derby.world.find("Hud/Banner"), game.at_bat, {}
    meets = at_bat.play.swing.at + at_bat.play.flight.touches[0].time
    while at_bat.phase in (Phase.FLIGHT, Phase.RESULT):
        words = tuple(banner.find(part)[Label].text for part in ("Title", "Line"))
        seen.setdefault(words, at_bat.picture_time >= meets)
        game.derby.step(0.1)
    return [(*words, met) for words, met in seen.items()][1:]


@pytest.mark.parametrize(
    ("name", "surface", "words"),
    [
        ("Barn", "wood", "OFF THE BARN"),
        ("WaterTower2", "metal", "OFF THE WATER TOWER"),
        ("Hedge", "leaves", "INTO THE HEDGE"),
        ("Terrace", "seats", "INTO THE SEATS"),
    ],
)
def test_a_home_run_is_told_where_it_ends_up_when_it_gets_there(name, surface, words, hit_into):
    game = hit_into(name, 135, surface)
    assert banners(game) == [("HOME RUN!", "", False), ("HOME RUN!", words, True)]
    assert f"HOME RUN! {words}" in game.card_words()


@pytest.mark.parametrize(
    ("rule", "call"),
    [
        ("GroundRule: {call: home-run, label: OFF THE CATWALK}", ("HOME RUN!", "OFF THE CATWALK")),
        ("GroundRule: {call: foul}", ("FOUL BALL", "GROUND RULE")),
        ("", ("SAFE", "OFF THE BIG SCREEN, A GREEN NEVER COSTS AN OUT")),
    ],
)
def test_a_solid_inside_the_park_is_the_reason_for_the_call(rule, call, hit_into):
    assert banners(hit_into("BigScreen", 80, extra=rule)) == [(*call, True)]


def test_a_target_is_named_and_paid_as_it_breaks(hit_into):
    game = hit_into("Pane", 142, "glass", "Target: {label: WINDOW, coins: 5}")
    game.to_phase(Phase.RESULT, then=0.3)
    payments = game.derby.world.find("Hud/Payments")
    assert payments[Box].opacity == 0
    assert not [words for words in game.card_words() if "WINDOW" in words]
    assert banners(game) == [("WINDOW!", "+5 COINS", True)]
    assert "HOME RUN! WINDOW +5" in game.card_words()
    assert "WINDOW +5" in payments[Label].text
    assert payments[Box].opacity == 1


def test_a_skip_keeps_the_call_and_names_the_target_under_it(hit_into):
    game = hit_into("Pane", 142, "glass", "Target: {label: WINDOW, coins: 5}")
    game.derby.step(1)
    game.derby.world.signals.emit(INPUT, Press(1, game.at_bat.time))
    game.derby.step(0.1)
    assert {"HOME RUN!", "WINDOW +5"} <= set(game.texts())
