import sys
from types import ModuleType

import pytest

from engine import visuals
from engine.component import Component
from engine.errors import UserError
from engine.scene.vocabulary import Vocabulary


class Lettering(Component):
    word: str = ""


@pytest.mark.parametrize("order", [1, -1])
def test_a_games_own_word_wins_over_the_engines(order):
    vocabulary = Vocabulary()
    for module in [visuals, sys.modules[__name__]][::order]:
        vocabulary.add_module(module)
    assert vocabulary.components["Lettering"] is Lettering


def test_a_game_cannot_give_one_word_two_meanings():
    other, vocabulary = ModuleType("other"), Vocabulary()
    other.Lettering = type("Lettering", (Component,), {"__module__": "other"})
    vocabulary.add_module(sys.modules[__name__])
    with pytest.raises(UserError, match="the name 'Lettering' is taken"):
        vocabulary.add_module(other)
