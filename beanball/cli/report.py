"""What `play`, `run` and `replay` print at the end."""

from dataclasses import asdict

from pydantic_core import to_jsonable_python

from beanball.cli.printing import print_json
from beanball.modes.session import Session
from beanball.modes.share import share_lines
from beanball.modes.words import counted, reasons
from rules.count import written


def report(session: Session, as_json: bool, verified: bool = False) -> None:
    summary, game, share = session.summary(), session.game, share_lines(session)
    if as_json:
        extra: dict[str, object] = {
            "batter": game.batter,
            "difficulty": game.difficulty,
            "unranked": session.unranked,
        }
        checked = {"name": session.replay().name, "verified": verified} if session.watching else {}
        extra |= session.kind.figures(session.replay())
        print_json(
            to_jsonable_python(asdict(summary) | extra | checked | ({"share": share} if share else {}))
        )
        return
    verdict = "Won" if summary.won else "Lost" if summary.finished else "Stopped"
    if game.pitches and summary.finished:
        verdict = f"{counted(summary.pitches, 'pitch', 'pitches')} thrown"
    elif summary.round_count > 1:
        verdict += f", with {summary.rounds_won} of {summary.round_count} rounds won"
    home_runs, coins = counted(summary.home_runs, "home run"), counted(summary.coins, "coin")
    score = f"{'an assisted' if summary.assisted else 'a'} score of {written(summary.score)}"
    which = f"The daily of {game.day}" if game.day else f"Seed {game.seed}"
    print(f"{verdict}: {home_runs}, {score} and {coins}. {which}.")
    if session.unranked:
        print(f"Not ranked: {reasons(session.unranked)}.")
    if verified:
        print(f"Verified: {session.replay().name}'s score follows from the inputs.")
    if summary.replay_file:
        print(f"The replay is in {summary.replay_file}")
    if share:
        print(f"\n{share}")
