"""Whatever tuning is accepted, every play ends. The flight's table has a test of its own."""

import math
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from random import Random
from typing import get_type_hints

import pytest
from pydantic import TypeAdapter, ValidationError

from beanball.modes import start
from beanball.modes.autopilot import bot_for
from beanball.modes.verify import verify
from beanball.replay.file import REPLAY
from rules.tuning import Tuning
from tests.rounds import CONTENT, TUNING

TRIED = [0, 0.001, 0.01, 0.1, 0.5, 1, 2, 5, 10, 60, 90, 200, 1000, 10**6, 10**20]
TRIED = sorted({*TRIED, *(-each for each in TRIED), 1e-300})
PITCHES = 3
LONGEST_PLAY_S = 10_000


def numbers_in(value, place=()):
    if isinstance(value, Mapping | list):
        for key in value if isinstance(value, Mapping) else range(len(value)):
            yield from numbers_in(value[key], (*place, key))
    elif not isinstance(value, bool | str):
        yield place


def changed(tables, place, number):
    tables = copy(tables)
    tables[place[0]] = changed(tables[place[0]], place[1:], number) if place[1:] else number
    return tables


def accepted(name, table):
    try:
        return ADAPTERS[name].validate_python(table)
    except ValidationError:
        return None


ADAPTERS = {
    name: TypeAdapter(kind)
    for name, kind in get_type_hints(Tuning, include_extras=True).items()
    if name not in ("flight", "__pydantic_config__")
}
USUAL = {name: adapter.dump_python(getattr(TUNING, name), mode="json") for name, adapter in ADAPTERS.items()}
PLACES = list(numbers_in(USUAL))


def extreme_tuning(seed):
    """A few values, or very many, are each the least or the most that is accepted."""
    random, tables = Random(seed), dict(USUAL)
    for name, *place in random.sample(PLACES, random.choice((5, 20, 60, len(PLACES)))):
        for number in TRIED[:: random.choice((1, -1))]:
            if accepted(name, trial := changed(tables[name], place, number)):
                tables[name] = trial
                break
    return replace(TUNING, **{name: accepted(name, table) for name, table in tables.items()})


@pytest.mark.parametrize("seed", range(12))
def test_any_accepted_tuning_ends_every_play_with_a_result_and_a_record(seed):
    content, random = copy(CONTENT), Random(seed)
    content.tuning = extreme_tuning(seed)
    choices = {"park": content.parks.ids, "pitcher": content.pitchers.ids, "batter": content.batters.ids}
    chosen = {name: random.choice(ids) for name, ids in choices.items()}
    game = start.quick_derby(content, None, seed=seed, pitches=PITCHES, **chosen)
    game.change(home_run_bat=seed % 2 == 1)
    game.logs.append((rows := []).append)
    with game.start(bot_for(game.setup, "pro", content.tuning)) as derby:
        derby.step(PITCHES * LONGEST_PLAY_S)
        assert derby.over
    assert len(rows) == game.summary().pitches == PITCHES
    assert all(math.isfinite(cell) for row in rows for cell in row.values() if isinstance(cell, float))
    assert REPLAY.decode(REPLAY.encode(game.replay())) == game.replay()
    verify(content, game.replay())


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        (f"round.home_run_coins={10**20}", "home_run_coins"),
        ("round.green_score=-1", "green_score"),
        ("pitching.zone_heights=[1.1,0.5]", "smaller number goes first"),
        ("pacing.replay_speed=0.001", "replay_speed"),
    ],
)
def test_a_value_past_its_limit_is_refused_by_name(cli, setting, words):
    done = cli("--set", setting, "play", "--headless", "--pitches", 1)
    assert (done.returncode, words in done.stderr) == (1, True)
