"""What a Tour adds to the player's collection."""

from collections.abc import Iterator

from beanball.content import Content
from beanball.modes.run_file import TOUR
from beanball.modes.summary import rounds_won_in
from beanball.modes.unlocks import talent_of
from beanball.replay.file import Replay, Unranked
from beanball.replay.record import history_of
from beanball.shop.library import tour_items
from beanball.storage.collection import Collection
from components.item import Feat
from rules.history import PastPlay
from systems.triggers.play_counts import count_in_game

_UNLOCKS_NOTHING = {Unranked.AUTOPLAY, Unranked.DEV_MENU, Unranked.GIVEN, Unranked.TUNING}


def earned_by(content: Content, replay: Replay, known: tuple[PastPlay, ...] = ()) -> Collection:
    """What one Tour adds to a collection, as far as it has gone. `known` is as for `history_of`."""
    if not _UNLOCKS_NOTHING.isdisjoint(replay.unranked):
        return Collection()
    game, rounds = replay.game, replay.rounds
    history, stake = history_of(rounds, known), game.stake * replay.result.won
    rounds_won = rounds_won_in(replay)
    plays = history.earlier_rounds + history.this_round
    measures = {
        "parks": sum(each.boss for each in rounds[:rounds_won]),
        "stake": stake,
        "best-score": max((play.award.steps[-1].score for play in plays if play.award.steps), default=0),
        "coins": max(replay.result.coins, *(each.purse for each in rounds)),
        "sales": history.whole_game.sales,
        "rerolls": history.whole_game.rerolls,
    }

    def measure(feat: Feat) -> int:
        done = count_in_game(history, feat.of) if feat.measure == "plays" else None
        return min(measures[feat.measure] if done is None else done, feat.at_least)

    met = [(index, each.rule) for index, each in enumerate(rounds) if each.boss and each.rule]
    # A pack's locked batter is in no game until it is earned, so packs that are not in play count too.
    feats = dict(_feats(content.library)) | dict(_feats(content))
    return Collection(
        feats={name: measure(feat) for name, feat in feats.items()},
        items={name: 0 for each in rounds for name in each.items} | dict.fromkeys(rounds[-1].items, stake),
        rules={rule: game.stake * (index < rounds_won) for index, rule in reversed(met)},
        stakes={game.run or TOUR: stake},
        batters={game.batter: stake},
    )


def _feats(content: Content) -> Iterator[tuple[str, Feat]]:
    for name, item in tour_items(content).items():
        if item.unlock:
            yield f"item/{name}", item.unlock
    for batter in content.batters:
        if (talent := talent_of(batter)) and talent.unlock:
            yield f"batter/{batter.id}", talent.unlock
