"""Playing a drill or a party as the command line asks, and reporting on it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pydantic import ValidationError

from beanball.cli.printing import print_json
from beanball.cli.runner import GameRunner
from beanball.games.drill.file import MEDALS
from beanball.games.drill.game import DrillAttempt
from beanball.games.party.duel import CallSheet
from beanball.games.party.game import Party, guests_for
from beanball.modes.autopilot import Autopilot
from beanball.modes.session import Session
from beanball.replay.file import MOST_PITCHES
from beanball.storage.format import first_problem
from beanball.storage.settings import Guest
from engine import UserError


class DrillRunner(GameRunner):
    """Plays one drill."""

    attempt: DrillAttempt

    def hold(self, attempt: DrillAttempt) -> None:
        self.attempt = attempt
        self.play(attempt.session)

    def _play_headless(self, session: Session, pilot: Autopilot) -> None:
        pilot.play_round(session, self.fps)

    def _play_in_a_window(self, session: Session) -> None:
        from beanball.games.drill.screens.flow import DrillFlow
        from beanball.menus.launch import open_flow

        flow = partial(DrillFlow, attempt=self.attempt, autoplay=self.autoplay)
        open_flow(self.content, self.profile, flow, bool(self.autoplay), self.fps)

    def _report(self, session: Session) -> None:
        attempt, seed, score = self.attempt, session.game.seed, session.score
        medal, finished = MEDALS[attempt.medals - 1].lower() if attempt.medals else None, not attempt.left
        if self.as_json:
            print_json(
                {"drill": attempt.id, "seed": seed, "score": score, "medal": medal, "finished": finished}
            )
        else:
            verdict = f"{medal or 'no'} medal" if finished else "stopped"
            print(f"{attempt.drill.name}: a score of {score:,}, {verdict}. Seed {seed}.")


class PartyRunner(GameRunner):
    """Plays one party. The first player's session stands for it, and all of them share one log."""

    party: Party

    def guests(self, count: int, names: Sequence[str], batters: Sequence[str]) -> list[Guest]:
        """The players of the last party, but for the names and batters that are given."""
        if len(names) > count or len(batters) > count:
            raise UserError(
                f"--name and --batter may each be given at most {count} times, once for each player"
            )
        batters = [self.content.pick("batter", each) for each in batters] * (
            count if len(batters) == 1 else 1
        )
        guests = guests_for(self.content, count, self.profile.settings.guests if self.profile else ())
        for field, values in (("name", names), ("batter", batters)):
            for seat, value in enumerate(values):
                try:
                    guests[seat] = Guest.model_validate({**dict(guests[seat]), field: value})
                except ValidationError as error:
                    raise UserError(f"--{field}: {first_problem(error).partition(': ')[2]}") from None
        return guests

    def hold(self, party: Party) -> None:
        if self.record and (party.choices.pitches or 0) + party.terms.swing_offs > MOST_PITCHES:
            raise UserError(f"--record: a replay holds at most {MOST_PITCHES:,} pitches")
        self.party, first = party, party.seats[0].session
        for seat in party.seats:
            seat.session.logs = first.logs
        self.play(first)

    def _play_headless(self, session: Session, pilot: Autopilot) -> None:
        while turn := self.party.turn:
            if turn.pitcher:
                CallSheet(self.party, turn).fill_in()
            pilot.play_round(turn.batter.session, self.fps)

    def _play_in_a_window(self, session: Session) -> None:
        from beanball.games.party.screens.flow import PartyFlow
        from beanball.menus.launch import open_flow

        once = bool(self.autoplay or self.party.choices.pitches)
        flow = partial(PartyFlow, party=self.party, autoplay=self.autoplay, once=once)
        open_flow(self.content, self.profile, flow, once, self.fps)

    def _record(self, session: Session, path: Path) -> None:
        """A replay holds one batter, so those after the first are numbered beside it."""
        for seat in self.party.seats:
            super()._record(
                seat.session, path.with_stem(f"{path.stem}-{seat.number + 1}") if seat.number else path
            )

    def _report(self, session: Session) -> None:
        party = self.party
        finished, standings = party.turn is None, party.standings()
        if self.as_json:
            players = [
                {"name": seat.name, "score": seat.score, "home_runs": seat.home_runs} for seat in party.seats
            ]
            print_json(
                {
                    "mode": "duel" if party.choices.duel else "party",
                    "seed": party.seed,
                    "players": players,
                    "winner": standings[0].name if finished else None,
                    "swing_offs": party.swing_offs,
                    "finished": finished,
                }
            )
            return
        for place, seat in enumerate(standings, start=1):
            print(f"{place}. {seat.score:>8,} {seat.home_runs:>3} HR  {seat.name}")
        verdict = f"{standings[0].name} wins {party.verdict().lower()}" if finished else "Stopped"
        print(f"{verdict}. Seed {party.seed}.")
