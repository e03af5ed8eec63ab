"""A replay's header: who plays, by which rules, and whether the game is ranked."""

import secrets
from collections.abc import Sequence
from datetime import UTC, datetime

from beanball.content import Content
from beanball.modes.definitions import MODES
from beanball.modes.kind import GameKind, rules_of
from beanball.replay.file import Game, Replay, Unranked
from rules.setup import RoundSetup


def new_header(
    content: Content, player: str, game: Game, plan: Sequence[RoundSetup], kind: GameKind
) -> Replay:
    header = Replay(
        id=secrets.token_hex(8),
        name=player,
        played=datetime.now(UTC).replace(microsecond=0),
        game=game,
        rules=rules_of(content, game, plan),
        result=kind.outcome,
        rounds=tuple(kind.rounds),
    )
    if game.items or game.rule:
        header = with_unranked(header, Unranked.GIVEN)
    return with_unranked(_with_options(header, content), MODES[game.mode].unranked)


def resumed_header(content: Content, saved: Replay, rules_now: str) -> Replay:
    """The header of a saved run that is about to be played on, by the present rules and options."""
    rules = saved.rules if saved.rules == rules_now else "changed in mid-run"
    return _with_options(saved.model_copy(update={"rules": rules}), content)


def with_unranked(header: Replay, why: Unranked | None) -> Replay:
    if why is None or why in header.unranked:
        return header
    return header.model_copy(update={"unranked": (*header.unranked, why)})


def _with_options(header: Replay, content: Content) -> Replay:
    """Notes any mods, packs and `--set`."""
    if mods := content.mod_names:
        header = with_unranked(header.model_copy(update={"mods": mods}), Unranked.MODS)
    if overrides := tuple(" ".join(each.split())[:255] for each in content.options.overrides):
        header = with_unranked(header.model_copy(update={"overrides": overrides}), Unranked.TUNING)
    return header
