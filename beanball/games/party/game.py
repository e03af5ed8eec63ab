"""A party: whose turn it is, and who is ahead."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from beanball.content import Content
from beanball.derby import Bot
from beanball.games.party.file import party_file
from beanball.modes.packs_in_play import for_round
from beanball.modes.start import seed_or_any
from beanball.modes.turns import TurnGame
from beanball.mods.inventory import Contribution
from beanball.mods.pack import PARTIES
from beanball.replay.file import Forced, Mode
from beanball.storage.settings import MOST_GUESTS, Guest
from engine import UserError, Vec3
from rules.luck import Luck
from rules.play import Result
from rules.setup import RoundSetup

FEWEST_GUESTS = 2
_TOSS_STREAM = 0x7055


def guests_for(content: Content, count: int, known: Sequence[Guest] = ()) -> list[Guest]:
    """The `known` ones, and then new ones. Each has a batter who is installed."""
    batters = content.batters.ids
    guests = [*known, *(Guest(name=f"Player {seat + 1}") for seat in range(len(known), count))][:count]
    return [
        each if each.batter in batters else each.model_copy(update={"batter": batters[seat % len(batters)]})
        for seat, each in enumerate(guests)
    ]


class Seat(TurnGame):
    """One player of a party. All of their turns are one round, so it has one replay."""

    def __init__(self, content: Content, setup: RoundSetup, guest: Guest, number: int) -> None:
        super().__init__(content, None, Mode.PARTY, setup)
        self.guest, self.name, self.number = guest, guest.name, number
        self.color: Vec3 = party_file(content).colors[number]
        self.pad: int | None = None
        """The device that is theirs alone. The keys and the mouse are pad 0."""
        self.spent: set[str] = set()
        """The special balls that they have called in a duel."""
        self.session.play_as(guest.name, guest.assisted)

    @property
    def home_runs(self) -> int:
        return self.outcome.home_runs

    @property
    def longest_m(self) -> float:
        """The carry of the longest fair hit."""
        hits = (each.hit for each in self.rounds[-1].pitches if each.result is not Result.FOUL)
        return max((hit.distance for hit in hits if hit), default=0)

    def bot(self, skill: str) -> Bot:
        """A batter with errors of its own, since bots at the same pitches would always tie."""
        return Bot(self.content.tuning, skill, self.game.seed + self.number * 7919)


@dataclass(frozen=True)
class Turn:
    """One player's few pitches at the plate."""

    batter: Seat
    pitcher: Seat | None
    """In a duel."""
    caption: str


@dataclass(frozen=True, kw_only=True)
class PartyChoices:
    """What a party is played in and for. Ids and paths are as a person typed them."""

    duel: bool = False
    park: str | None = None
    pitcher: str | None = None
    difficulty: str | None = None
    seed: int | None = None
    forced_ball: str | None = None
    pitches: int | None = None
    """For each player, before any swing-off."""


class Party:
    """Deals the turns of two to four players, and settles who has won. Raises UserError for a bad choice."""

    def __init__(self, content: Content, guests: Sequence[Guest], choices: PartyChoices) -> None:
        if not FEWEST_GUESTS <= len(guests) <= MOST_GUESTS:
            raise UserError(f"a party has {FEWEST_GUESTS} to {MOST_GUESTS} players")
        self.seed = seed_or_any(choices.seed)
        batters = (Contribution("batter", content.library.batters.spec(guest.batter).id) for guest in guests)
        content, setup = for_round(
            content,
            PARTIES,
            *batters,
            park=choices.park,
            pitcher=choices.pitcher,
            difficulty=choices.difficulty,
            seed=self.seed,
        )
        self.content, self.choices, self.terms = content, choices, party_file(content)
        self.seats = [
            Seat(content, replace(setup, batter=content.batters.spec(guest.batter)), guest, number)
            for number, guest in enumerate(guests)
        ]
        self.plain = Forced(forced_ball=choices.forced_ball and content.pick("ball", choices.forced_ball))
        """A pitch that nobody has called."""
        self.swing_offs = 0
        self._turn_length = self.terms.duel.turn if choices.duel else self.terms.turn
        self._pitches = choices.pitches or self.terms.innings * self._turn_length
        self._inning = 0
        self._turns: deque[Turn] = deque()

    @property
    def turn(self) -> Turn | None:
        """The one being played or, once its last pitch is decided, the next. None when all is over."""
        while self._turns and not self._turns[0].batter.left:
            self._turns.popleft()
        if not self._turns:
            self._deal()
        return self._turns[0] if self._turns else None

    def standings(self) -> list[Seat]:
        """The players by score, then home runs, then the longest fair hit, and then the toss of a coin."""
        return sorted(self.seats, key=self._claim, reverse=True)

    def verdict(self) -> str:
        """How the first place was settled."""
        first, second = map(self._claim, self.standings()[:2])
        if first[0] != second[0]:
            return "IN A SWING-OFF" if self.swing_offs else f"BY {first[0] - second[0]:,}"
        if first[1] != second[1]:
            return "ON HOME RUNS"
        return "ON THE LONGEST HIT" if first[2] != second[2] else "ON THE TOSS OF A COIN"

    def again(self) -> "Party":
        """A rematch: the same players and choices, with other pitches."""
        party = Party(self.content, [seat.guest for seat in self.seats], replace(self.choices, seed=None))
        for new, old in zip(party.seats, self.seats, strict=True):
            new.pad, new.session.logs = old.pad, old.session.logs
        return party

    def _claim(self, seat: Seat) -> tuple[int, int, float, float]:
        return seat.score, seat.home_runs, seat.longest_m, Luck(self.seed, _TOSS_STREAM, seat.number).share()

    def _deal(self) -> None:
        count, to_throw = len(self.seats), self._pitches - self._inning * self._turn_length
        # Whoever bats first has not seen these pitches, so that falls to each in turn.
        batters = [self.seats[(self._inning + place) % count] for place in range(count)]
        if to_throw > 0:
            caption = f"INNING {self._inning + 1} OF {-(-self._pitches // self._turn_length)}"
        else:
            best = max(seat.score for seat in self.seats)
            batters = [seat for seat in batters if seat.score == best]
            if len(batters) == 1 or self.swing_offs == self.terms.swing_offs:
                return
            self.swing_offs += 1
            caption = f"SWING-OFF {self.swing_offs}"
        # A dropped pitch puts one player ahead in the seed's pitches, so all go on from there.
        first_pitch = max(seat.session.setup.first_pitch for seat in self.seats)
        for seat in batters:
            seat.call([self.plain] * max(min(to_throw, self._turn_length), 1), first_pitch)
            rival = self.seats[(seat.number + 1 + self._inning % (count - 1)) % count]
            self._turns.append(Turn(seat, rival if self.choices.duel else None, caption))
        self._inning += 1
