"""How a duel's pitcher calls a turn: a pitch, a place and a ball for each throw, each picked on a board."""

from collections.abc import Mapping

from beanball.games.party.game import Party, Turn
from beanball.replay.file import Forced
from rules.luck import Luck
from rules.maths import Vec2

Cell = tuple[int, int]
"""On a board of three by three, rightward and upward from its middle."""
MIDDLE: Cell = 0, 0
BOARDS = "PITCH", "PLACE", "BALL"
_ARMS: tuple[Cell, ...] = (0, 1), (-1, 0), (1, 0), (0, -1)
_CALL_STREAM = 0xCA115


class CallSheet:
    """Takes a pitcher's picks one at a time, and gives them to the batter's turn when it has them all."""

    def __init__(self, party: Party, turn: Turn) -> None:
        assert turn.pitcher is not None
        self._party, self.batter, self.pitcher = party, turn.batter, turn.pitcher
        terms, zone = party.terms.duel, party.content.tuning.pitching
        across, up = zone.zone_half_width, (zone.zone_heights[1] - zone.zone_heights[0]) / 2
        self.pitches: Mapping[Cell, str] = dict(zip((MIDDLE, *_ARMS), terms.pitches, strict=True))
        self.balls: Mapping[Cell, str] = dict(zip(_ARMS, terms.balls, strict=True))
        self.places: Mapping[Cell, Vec2] = {
            (x, y): (x * across * terms.reach, zone.zone_middle[1] + y * up * terms.reach)
            for x in (-1, 0, 1)
            for y in (-1, 0, 1)
        }
        self.picks: list[Cell] = []
        self.length = self.batter.left

    @property
    def board(self) -> str:
        """The one that the next pick is made on."""
        return BOARDS[len(self.picks) % len(BOARDS)]

    @property
    def called(self) -> int:
        """How many pitches have all their picks."""
        return len(self.picks) // len(BOARDS)

    @property
    def done(self) -> bool:
        return self.called == self.length

    def cells(self) -> list[Cell]:
        """The cells of the next pick's board."""
        return list(self.places if self.board == "PLACE" else self.pitches)

    def pick(self, cell: Cell) -> None:
        self.picks.append(cell)
        if self.done:
            steps = range(0, len(self.picks), len(BOARDS))
            calls = [self._call(*self.picks[at : at + len(BOARDS)]) for at in steps]
            self.batter.call(calls, self.batter.session.setup.first_pitch)

    def fill_in(self) -> None:
        """Picks as a bot does, at random. It throws a special ball about one pitch in two."""
        luck = Luck(self._party.seed, _CALL_STREAM, self.batter.session.setup.first_pitch, self.batter.number)
        while not self.done:
            cells = self.cells()
            weights = [len(_ARMS) if (self.board, cell) == ("BALL", MIDDLE) else 1 for cell in cells]
            self.pick(cells[luck.pick(weights)])

    def _call(self, pitch: Cell, place: Cell, special: Cell) -> Forced:
        """A special ball that the pitcher has spent comes out plain."""
        ball = self.balls.get(special)
        if ball is None or ball in self.pitcher.spent:
            ball = self._party.plain.forced_ball
        else:
            self.pitcher.spent.add(ball)
        return Forced(forced_pitch=self.pitches[pitch], forced_target=self.places[place], forced_ball=ball)
