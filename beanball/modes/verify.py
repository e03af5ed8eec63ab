"""Checking a replay by playing its inputs again, so that a friend's score needs no server to be trusted."""

from dataclasses import replace
from pathlib import Path

from beanball.content import Content
from beanball.derby import Derby
from beanball.modes.definitions import MODES
from beanball.modes.drops import drops_in, free_drops
from beanball.modes.installed import require_installed
from beanball.modes.kind import GameKind, kind_of, plan_of, rules_of
from beanball.modes.packs_in_play import for_replay
from beanball.modes.plan import game_of_the_day
from beanball.modes.standing import Stage
from beanball.replay.file import Forced, PitchRecord, Replay, RoundRecord
from beanball.replay.record import AimTrail, is_record_of, record_of
from beanball.replay.script import rerun
from components import signals
from engine import UserError
from rules.play import Play, Result

_EXACT = (
    "result",
    "green",
    "cost",
    "home_runs",
    "score",
    "steps",
    "payments",
    "aims",
    "holds",
    "broke",
    "bonuses",
    "memories",
    "next_balls",
)
_STEP_S = 3600
"""Only the rules' stage matters here, and it takes any step."""
_HIT_TOLERANCE = 0.05
"""Records are rounded, and two machines' sines can differ in the last digit."""


def verify(content: Content, replay: Replay, park_file: Path | None = None) -> None:
    """Checks that everything in a replay follows from its inputs. Raises UserError, with the reason."""
    content = for_replay(content, replay)
    require_installed(content, replay, park_file)
    game = replay.game
    plan = plan_of(content, game, park_file)
    if replay.rules != rules_of(content, game, plan):
        then = f"those that it was played by{_played_with(replay)}"
        raise UserError(f"the rules differ from {then}. It can be watched, but not checked.")
    if (game.day or MODES[game.mode].dated) and not (
        game.day and game == game_of_the_day(content, game.day, game.mode)
    ):
        raise UserError("its seed, batter and difficulty are not its day's")
    if (game.items or game.rule) and not replay.unranked:
        raise UserError("it began with an item or a boss rule, yet claims to be ranked")
    progress = kind_of(content, game)(content, game, plan)
    for number, claimed in enumerate(replay.rounds, start=1):
        if (drops := drops_in(claimed)) > (free := free_drops(replay.unranked)):
            raise UserError(f"round {number} drops {drops:,} pitches, and the rules allow {free:,}")
        try:
            _play_round(content, progress, number, claimed, ranked=not replay.unranked)
        except UserError as error:
            raise UserError(
                f"the score does not follow from the inputs: in round {number}, {error}"
            ) from None
    if replay.result.finished:
        progress.retire()
    # The first two releases stored the number of balls over the wall as the result's home runs.
    cleared = sum(pitch.result is Result.HOME_RUN for each in progress.rounds for pitch in each.pitches)
    for name, claim in replay.result:
        if claim != (truth := getattr(progress.outcome, name)) and (name, claim) != ("home_runs", cleared):
            raise UserError(f"the score does not follow from the inputs: '{name}' is {truth}, not {claim}")


def _played_with(replay: Replay) -> str:
    flags = [
        *(f"--mods {mod}" for mod in replay.mods[:5]),
        *(f"--set {each}" for each in replay.overrides[:5]),
    ]
    return f" ({' '.join(flags)})" if flags else ""


def _play_round(
    content: Content, progress: GameKind, number: int, claimed: RoundRecord, ranked: bool
) -> None:
    if len(progress.rounds) + (progress.stage in (Stage.ROUTE, Stage.WON)) != number:
        raise UserError("the round before it was not won, or was the last")
    progress.follow(claimed)
    if not claimed.pitches:
        return
    records = iter(claimed.pitches)

    def check(play: Play) -> None:
        pitch = next(records)
        if progress.stage is not Stage.ROUND or len(progress.rounds) != number:
            raise UserError(f"pitch {pitch.number} comes after the end")
        if ranked and pitch.forced != Forced():
            raise UserError(f"pitch {pitch.number} used the dev menu, yet the game claims to be ranked")
        progress.play(_checked(play, pitch))

    with Derby(content, *rerun(replace(progress.setup, replays=False), claimed.pitches)) as derby:
        derby.world.signals.connect(signals.PLAYED, check)
        while not derby.over:
            derby.step(_STEP_S)


def _checked(play: Play, claimed: PitchRecord) -> PitchRecord:
    """The play's own record. Raises UserError if the claim differs."""
    number, true = claimed.number, record_of(play, claimed.forced, AimTrail())
    if not is_record_of(play.pitch, claimed):
        raise UserError(f"pitch {number} is not the one that the seed gives")
    for name in _EXACT:
        if (truth := getattr(true, name)) != (claim := getattr(claimed, name)):
            raise UserError(f"pitch {number}'s '{name}' is {truth}, not {claim}")
    paths = {"flight", "others"}
    hits = [record.hit.model_dump(exclude=paths) if record.hit else {} for record in (true, claimed)]
    if hits[0].keys() != hits[1].keys() or any(
        abs(hits[0][k] - hits[1][k]) > _HIT_TOLERANCE for k in hits[0]
    ):
        raise UserError(f"pitch {number}'s hit is not the one that its swing gives")
    return true
