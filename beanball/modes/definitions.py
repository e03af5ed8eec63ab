"""What sets each kind of game apart. Other code asks a definition, and never which mode it is in."""

from collections.abc import Mapping
from dataclasses import dataclass

from beanball.replay.file import Mode, Unranked


@dataclass(frozen=True, kw_only=True)
class ModeDefinition:
    """Describes one kind of game. To add a kind, name it in `Mode` and give it a row in `MODES`."""

    caption: str
    """Over the HUD and the card. It may use `{round}` and `{rounds}`."""
    kind: str = "beanball.modes.kind:GameKind"
    """The `GameKind` that has its rules. It is imported when a game starts."""
    run_file: str | None = None
    """The id of the run that it plays, unless the game names another. None for one chosen round."""
    saved: bool = False
    """It is saved at every pitch, and can be resumed."""
    dated: bool = False
    """The date makes its choices, and the first attempt goes on that day's leaderboard."""
    endless: bool = False
    """It has no goal, so it leaves no replay, and a latency offset is offered between pitches."""
    player_picks_pitches: bool = False
    """Forcing a pitch or a ball is part of the game, and not a use of the dev menu."""
    restartable: bool = False
    """It can be started afresh in mid-round."""
    reloads_mods: bool = False
    """A save of a named mod's file takes effect at its next pitch."""
    unranked: Unranked | None = None
    """Why it never sets a record."""
    closing_remark: str = "Best streak: {best_streak}. Seed {seed}."
    """On a ranked game's results page. It may use the fields of `Summary`."""


_ROUND_OF = "ROUND {round} OF {rounds}"
_CLASSIC, _TOUR = "beanball.games.classic.game:Classic", "beanball.games.tour.shopper:TourWithBot"
_SEND_IT = "Send a friend this replay, from the replays folder, and it is ranked on their board too."

MODES: Mapping[Mode, ModeDefinition] = {
    Mode.QUICK: ModeDefinition(caption="QUICK DERBY", restartable=True, reloads_mods=True),
    Mode.CAGE: ModeDefinition(
        caption="BATTING CAGE",
        endless=True,
        player_picks_pitches=True,
        reloads_mods=True,
        unranked=Unranked.PRACTICE,
    ),
    Mode.DRILL: ModeDefinition(
        caption="DRILL", endless=True, player_picks_pitches=True, restartable=True, unranked=Unranked.PRACTICE
    ),
    Mode.PARTY: ModeDefinition(
        caption="PARTY", endless=True, player_picks_pitches=True, unranked=Unranked.PARTY
    ),
    Mode.RUN: ModeDefinition(caption=_ROUND_OF, kind=_CLASSIC, run_file="classic", saved=True),
    Mode.TOUR: ModeDefinition(caption=_ROUND_OF, kind=_TOUR, run_file="tour", saved=True),
    Mode.DAILY: ModeDefinition(
        caption=_ROUND_OF, kind=_CLASSIC, run_file="classic", saved=True, dated=True, closing_remark=_SEND_IT
    ),
    Mode.DAILY_TOUR: ModeDefinition(
        caption=_ROUND_OF, kind=_TOUR, run_file="tour", saved=True, dated=True, closing_remark=_SEND_IT
    ),
}
