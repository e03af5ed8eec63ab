"""The few lines that a daily ends on, to paste to a friend."""

from beanball.modes.session import Session
from beanball.modes.standing import Stage
from beanball.modes.words import counted
from rules.units import Units


def share_lines(session: Session) -> str | None:
    """A finished daily's lines, which give no pitch away and suit any terminal. None for other games."""
    if session.game.day is None:
        return None
    summary, replay = session.summary(), session.replay()
    if not (summary.finished or session.stage is Stage.OVER):
        return None
    batter = session.content.batters.spec(replay.game.batter).name
    units = Units(session.profile is not None and session.profile.settings.units == "metric")
    rounds = ("#" * summary.rounds_won + "x" * (not summary.won)).ljust(summary.round_count, "-")
    marks = ["assisted"] * summary.assisted + ["not ranked"] * (not summary.ranked)
    figures = [counted(summary.home_runs, "home run"), counted(summary.greens, "GREEN", "GREENs")]
    if summary.longest_m:
        figures.append(f"longest {units.distance(summary.longest_m).lower()}")
    lines = (
        f"Beanball daily {summary.day}: {batter} on {replay.game.difficulty.title()}",
        f"[{rounds}] {summary.rounds_won} of {summary.round_count} rounds won",
        f"{summary.score:,} points" + (f" ({', '.join(marks)})" if marks else ""),
        ", ".join(figures),
    )
    return "\n".join(lines)
