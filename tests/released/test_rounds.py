"""The same seeds and inputs give what they gave in the first release."""

import json

import pytest

from beanball.content.solids_reader import SolidsReader
from tests.released.rounds import GAMES, HERE, content_for, play, written

GOLDEN = json.loads((HERE / "rounds.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def parks_without_solids(monkeypatch):
    """That release had none. A foul pole or a target's coins rightly change a round; nothing else may."""
    monkeypatch.setattr(SolidsReader, "read", lambda *_: None)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_goes_pitch_for_pitch_as_it_did(game):
    """If the rules must change, raise their revision: the first line, their digest, then says so."""
    assert written(play(game, content_for(game))) == GOLDEN[game]


def test_the_frame_rate_changes_none_of_it():
    assert written(play("forced", content_for("forced"), fps=23)) == GOLDEN["forced"]
