"""The numbers that triggers grow by. Each is read afresh from the history: an item remembers nothing."""

from collections import Counter
from collections.abc import Callable

from components.item import Item, Rarity
from components.triggers import Per
from rules.context import Context
from rules.flight import Flight
from rules.history import Held, PastPlay
from rules.maths import FOOT
from rules.play import Cost, Tally
from systems.triggers.conditions import Moment
from systems.triggers.play_counts import count_among, count_in_game


def carried(context: Context) -> list[Item]:
    """The batter's items, from left to right."""
    return [each.values for each in context.round.batter.modifiers if isinstance(each.values, Item)]


def count(per: Per, moment: Moment) -> int:
    """How many times over a trigger acts on this play."""
    if per.count in _OF_THE_COUNT:
        return lots(per, _OF_THE_COUNT[per.count](moment.play.before, moment.context))
    if per.count in _OF_THE_PLAY:
        return lots(per, _OF_THE_PLAY[per.count](moment))
    return count_so_far(per, moment.context, moment.slot) or 0


def count_so_far(per: Per, context: Context, slot: int | None) -> int | None:
    """What a trigger has grown to, between plays. None for a count that depends on the play itself."""
    history = context.history
    held = history.held[slot] if slot is not None and slot < len(history.held) else history.whole_game
    if per.count == "plays":
        return lots(per, _plays(per, context, held))
    if per.count in _OF_THE_COUNT:
        return lots(per, _OF_THE_COUNT[per.count](_tallies(context)[-1], context))
    if per.count in _OF_THE_GAME:
        return lots(per, getattr(held, per.count))
    if per.count in OF_THE_ITEMS:
        return lots(per, OF_THE_ITEMS[per.count](carried(context), slot or 0, history.slots))
    return None


def lots(per: Per, raw: float) -> int:
    return min(int(max(raw - per.over, 0) / per.each), per.most)


def _plays(per: Per, context: Context, held: Held) -> int:
    if per.since == "bought":
        return count_in_game(context.history, per.of, per.until, held.first_play, per.a_round)
    plays = _at_bat(context) if per.since == "at-bat" else context.round_plays
    return count_among(plays, per.of, per.until, per.a_round)


def _tallies(context: Context) -> list[Tally]:
    """The round's count at its start, and after each play so far."""
    tallies = [Tally()]
    for play in context.round_plays:
        tallies.append(tallies[-1].after(play.award, context.round.tuning.round))
    return tallies


def _at_bat(context: Context) -> tuple[PastPlay, ...]:
    """The plays since the last score, out or fresh count."""
    tallies, start = _tallies(context), 0
    for number, play in enumerate(context.round_plays, 1):
        if (
            tallies[number].outs > tallies[number - 1].outs
            or play.award.scores
            or play.award.cost is Cost.FRESH_COUNT
        ):
            start = number
    return context.round_plays[start:]


def _bounces(flight: Flight) -> int:
    """How many times the best ball was sent on from a touch."""
    return len(
        {turn.time for turn in flight.turns if turn.kind != "stop"} & {at.time for at in flight.touches}
    )


_OF_THE_COUNT: dict[str, Callable[[Tally, Context], float]] = {
    "streak": lambda tally, _: tally.streak,
    "strikes": lambda tally, _: tally.strikes,
    "outs": lambda tally, _: tally.outs,
    "outs-left": lambda tally, context: (context.round.goal.outs or 0) - tally.outs,
    "coins": lambda tally, context: context.history.purse + tally.coins,
}
_OF_THE_PLAY: dict[str, Callable[[Moment], float]] = {
    "launch": lambda moment: moment.facts.hit.launch if moment.facts.hit else 0,
    "mph": lambda moment: moment.facts.hit.mph if moment.facts.hit else 0,
    "feet": lambda moment: moment.facts.hit.distance / FOOT if moment.facts.hit else 0,
    "special-balls": lambda moment: len(moment.facts.balls),
    "extra-balls": lambda moment: len(moment.play.flight.others) if moment.play.flight else 0,
    "bounces": lambda moment: _bounces(moment.play.flight) if moment.play.flight else 0,
    "targets": lambda moment: len(moment.facts.award.broke),
    "tricks": lambda moment: len(moment.play.flight.tricks) if moment.play.flight else 0,
}
_OF_THE_GAME = "rounds", "sales", "rerolls"
OF_THE_ITEMS: dict[str, Callable[[list[Item], int, int], int]] = {
    "items-before": lambda items, slot, slots: slot,
    "commons": lambda items, slot, slots: sum(item.rarity is Rarity.COMMON for item in items),
    "kin": lambda items, slot, slots: max(Counter(i.build for i in items if i.build).values(), default=0),
    "empty-slots": lambda items, slot, slots: slots - len(items),
}
