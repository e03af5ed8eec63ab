from itertools import combinations

import pytest

from components.at_bat import Phase
from components.hud import Hud
from components.preferences import Preferences
from engine.ui.widgets import Drawing
from systems.hud.words import field_of


def overlap(a, b):
    return a.x < b.x + b.width and b.x < a.x + a.width and a.y < b.y + b.height and b.y < a.y + a.height


@pytest.mark.parametrize("size", [(960, 540), (1024, 768), (2560, 1080), (3840, 2160)])
def test_the_hud_fits_and_no_part_covers_another(size, scripted):
    game = scripted(late_ms=0, park="windy-city-yard", pitcher="the-gale", forced_ball="anti-gravity")
    game.view.coach("Put the middle of the gold curves on the ring, and swing as the ball arrives.")
    painter, hud = game.view.painter, game.derby.world.find("Hud")
    for phase in (Phase.WINDUP, Phase.FLIGHT, Phase.RESULT, Phase.REPLAY, Phase.WINDUP):
        game.to_phase(phase, then=0.5)
        painter.paint(size)
        parts = {
            node.name: rect
            for node, rect in painter.rects.items()
            if node.parent is hud and node.name != "Edge"
        }
        assert len(parts) >= 3
        for name, (x, y, width, height) in parts.items():
            assert 0 <= x <= painter.size[0] - width, name
            assert 0 <= y <= painter.size[1] - height, name
        assert not [(a, b) for a, b in combinations(parts, 2) if overlap(parts[a], parts[b])], phase


def test_the_chip_names_the_ball_from_the_windup_in_the_players_units(scripted):
    game = scripted(forced_ball="wiffle", preferences=Preferences(metric=True))
    assert not [text for text in game.texts() if "WIFFLE" in text]
    game.to_phase(Phase.WINDUP, then=0.1)
    assert f"{game.pitch.name} {game.pitch.mph * 1.609344:.0f} KM/H" in game.texts()


@pytest.mark.parametrize(
    ("swing", "call"),
    [
        ({"late_ms": 2, "under": 0.3}, {"STRIKE", "SWUNG ON TIME"}),
        ({"late_ms": -190}, {"STRIKE", "SWUNG EARLY"}),
        ({"late_ms": 190}, {"STRIKE", "SWUNG LATE"}),
        ({"late_ms": 95}, {"FOUL BALL", "TOO LATE"}),
        ({"late_ms": 0}, {"HOME RUN!", "1/5"}),
    ],
)
def test_each_swing_is_called_and_gets_its_card(swing, call, scripted):
    game = scripted(**swing)
    game.to_phase(Phase.RESULT, then=0.3)
    assert call <= set(game.texts())
    card = game.derby.world.find("Hud/PlayCard")
    assert card.visible
    assert len(card[Drawing].canvas.rows()) > 30


@pytest.mark.parametrize(
    ("swing", "words"),
    [
        ({"late_ms": -12, "along": 0.02}, ("12 MS EARLY", "SWEET SPOT")),
        ({"late_ms": 30, "along": -0.15}, ("30 MS LATE", "6 IN TOWARD THE HANDS")),
        ({"late_ms": 0, "under": 0.25}, ("DEAD ON", "10 IN UNDER THE BALL")),
        ({"late_ms": -200}, ("200 MS EARLY", "ON TARGET")),
    ],
)
def test_the_cards_words(swing, words, scripted):
    game = scripted(**swing)
    game.to_phase(Phase.RESULT)
    assert set(words) <= set(game.card_words())


def test_the_card_gives_centimetres_to_a_player_who_chose_metres(scripted):
    game = scripted(late_ms=0, under=0.25, preferences=Preferences(metric=True))
    game.to_phase(Phase.RESULT)
    assert "25 CM UNDER THE BALL" in game.card_words()


@pytest.mark.parametrize(("late_ms", "field"), [(-45, "PULL"), (0, "CENTRE"), (45, "OPPO")])
def test_the_card_names_the_field_that_was_hit_to(late_ms, field, scripted):
    game = scripted(late_ms=late_ms)
    game.to_phase(Phase.FLIGHT, then=0.5)
    assert field in game.card_words()


def test_the_card_ends_centre_field_where_the_tours_items_do():
    assert [field_of(direction) for direction in (-11, -10, 10, 11)] == ["PULL", "CENTRE", "CENTRE", "OPPO"]


def test_the_cards_marker_is_left_of_the_middle_when_early_and_right_when_late(scripted):
    off_middle = []
    for late_ms in (-60, -20, 20, 60):
        game = scripted(late_ms=late_ms, under=0.5)
        game.to_phase(Phase.RESULT)
        card = game.derby.world.find("Hud/PlayCard")
        # The bar is the first shape, and the marker the only one with a border.
        middle = next(row[0] for row in card[Drawing].canvas.rows() if row[20] == 0)
        (x,) = [row[0] for row in card[Drawing].canvas.rows() if row[20] == 0 and row[22] > 0]
        off_middle.append(x - middle)
    assert off_middle[0] < off_middle[1] < 0 < off_middle[2] < off_middle[3]


def test_sweet_contact_that_was_too_late_leads_with_that_and_keeps_its_grade(scripted):
    game = scripted(late_ms=95)
    game.to_phase(Phase.FLIGHT, then=0.3)
    assert {"TOO LATE", "PERFECT CONTACT"} <= set(game.texts())
    assert game.card_words()[0] == "TOO LATE"


def test_the_coachs_line_shows_until_it_is_taken_away(scripted):
    game = scripted()
    for advice in ("Swing!", None):
        game.view.coach(advice)
        game.derby.step(0.1)
        assert ("Swing!" in game.texts()) == bool(advice)


def test_the_count_gives_no_result_away_while_the_ball_is_in_the_air(scripted):
    game = scripted(late_ms=0)
    game.to_phase(Phase.FLIGHT, then=1)
    assert {"0/5", "0"} <= set(game.texts())


def test_the_parks_that_a_card_compares_are_loaded_before_the_first_windup(scripted):
    game = scripted()
    for _ in range(8):
        game.derby.step(0.01)
    assert game.at_bat.phase is Phase.READY
    assert not list(game.derby.world.single(Hud).parks)
