"""The shape of `scenes/party.yaml`, which says what each value means."""

from functools import lru_cache
from typing import Annotated

from pydantic import Field

from beanball.content import Content
from components.special_balls import BallId, PitchId
from engine import Color
from rules.tuning import Fraction, Table

_Few = Annotated[int, Field(ge=1, le=5)]


class DuelTerms(Table):
    """What a duel's pitcher chooses from."""

    turn: _Few
    pitches: tuple[PitchId, PitchId, PitchId, PitchId, PitchId]
    balls: tuple[BallId, BallId, BallId, BallId]
    reach: Fraction


class PartyFile(Table):
    """A party's length, its players' colours and the duel's terms."""

    innings: _Few
    turn: _Few
    swing_offs: _Few
    colors: tuple[Color, Color, Color, Color]
    duel: DuelTerms


@lru_cache(maxsize=1)
def party_file(content: Content) -> PartyFile:
    return content.loader.load_data("party.yaml", PartyFile)
