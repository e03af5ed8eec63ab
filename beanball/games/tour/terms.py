"""Turns a round's record into what the rules need of a Tour: its factor, its stages and its snacks."""

from collections.abc import Collection, Mapping, Sequence

from beanball.modes.run_file import StageFile
from beanball.replay.file import RoundRecord
from components.tour import Snack
from rules.tour import BossStage, Serving, TourTerms


def terms_of(
    record: RoundRecord, known: Sequence[StageFile], types: Collection[str], snacks: Mapping[str, Snack]
) -> TourTerms:
    """Builds a round's terms from the run's stages. The record has the last word on how many there are."""
    stages = tuple(
        BossStage(each.mood, each.speed, {kind: each.mix[kind] for kind in each.mix if kind in types})
        for each in (known[min(index, len(known) - 1)] for index in range(record.stages))
    )
    servings = tuple(
        Serving(
            each.after,
            snack.name,
            each.choice if each.choice in snack.pitches else None,
            each.choice if each.choice in snack.balls else None,
            snack.launch,
            snack.times,
        )
        for each in record.eaten
        if (snack := snacks.get(each.snack))
    )
    return TourTerms(record.factor, stages, servings)
