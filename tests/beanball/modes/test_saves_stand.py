"""A saved run stands as it was played, whatever becomes of the rules, its packs or the disk."""

import errno
import json
import os
import shutil
from datetime import timedelta
from functools import cache
from pathlib import Path

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Bot, Recording
from beanball.modes import start
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.playback import Playback
from beanball.modes.standing import Stage
from beanball.mods.shelf import Shelf
from beanball.replay.file import Mode, Unranked
from beanball.storage.profile import Profile
from tests.beanball.packs.zips import written, zipped
from tests.games import LAST_MINUTE, bat, stored_run
from tests.rounds import CONTENT

TOUR = """\
name: Short
tour:
  parks: {sandlot-field: {}, farmyard: {}}
  goals: [100, 100]
  rounds: [1, 1]
  endless: 2
  outs: 3
  slots: 5
  wage: 20
  most_outs_paid: 10
  shop: {shelf: 4, odds: {common: 1}, buys_back: 50%, reroll: 4, reroll_rises: 2}
  prizes: {purse: {name: Purse, blurb: Coins., coins: 7}}
  stakes: [{name: Low, blurb: Easy.}, {name: High, blurb: Hard.}]
"""
CLASSIC = "rounds: [{park: sandlot-field, quota: 1, outs: 9}, {park: farmyard, quota: 9, outs: 4}]"
ITEM = "scenes/tour/items/own.yaml"
SHORT_RUNS = {
    "scenes/runs/short.yaml": TOUR,
    "scenes/runs/pair.yaml": CLASSIC,
    ITEM: "lungs: {name: Lungs, blurb: More outs., rarity: rare, price: 4, outs: 5}",
}


@cache
def with_set(setting):
    return Content(GlobalOptions(overrides=(setting,)))


@pytest.fixture(scope="module")
def versions(tmp_path_factory):
    """A mod stands for the game's own files, before and after an update that changes all of them."""
    tour = (
        TOUR.replace("[100, 100]", "[150]")
        .replace("[1, 1]", "[1, 1, 1]")
        .replace("sandlot-field: {}, farmyard: {}", "quarry: {}")
        .replace("outs: 3", "outs: 9")
        .replace("wage: 20", "wage: 1")
        .replace("purse:", "sack:")
    )
    later = {
        "scenes/runs/short.yaml": tour,
        "scenes/runs/pair.yaml": "rounds: [{park: quarry, quota: 1, outs: 1}]",
    }
    before = SHORT_RUNS | {"scenes/tour/rules/own.yaml": "calm: {name: Calm, blurb: Nothing.}"}
    folders = (written(tmp_path_factory.mktemp("game") / "own", files) for files in (before, later))
    return [Content(GlobalOptions(mods=(folder,))) for folder in folders]


def take_pitches_until(game, done):
    with game.start(Recording([])) as derby:
        while not done(game.setup.tally):
            derby.step(0.5)
    game.close()


def win_round(game):
    """Stops with the last ball in the air, and leaves the session open."""
    if game.stage is Stage.ROUTE:
        game.kind.choose_route(0)
    game.leave_shop()
    with game.start(Bot(game.content.tuning, "pro", game.setup.seed)) as derby:
        while game.stage is Stage.ROUND:
            derby.step(0.5)


def change_round(game, **changes):
    tour = game.kind
    tour.adopt([*tour.rounds[:-1], tour.rounds[-1].model_copy(update=changes)])


def deep_in_a_round(content, profile):
    """At 6 of 8 outs, five of which come from an item."""
    game = start.new_run(content, profile, run="short", seed=1)
    change_round(game, items=("lungs",))
    take_pitches_until(game, lambda tally: tally.outs == 6)
    return game


def as_released(home):
    """Rewrites the save as version 2 had it."""
    for file in home.glob("runs/*.json*"):
        saved = stored_run(file)
        if standing := saved.pop("standing", None):
            saved["shopping"] = standing["stage"] == "shop"
        saved.pop("packs", None)
        file.write_text(json.dumps(saved | {"version": 2}))


def files_in(home):
    files = (file for file in home.rglob("*.*") if file.is_file() and "unpacked" not in file.parts)
    return {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in files}


def figures(game):
    return game.stage, game.round_number, game.score, game.coins, game.kind.owned, game.setup.tally


either_version = pytest.mark.parametrize("stored", [lambda _: None, as_released], ids=["now", "released"])


@either_version
def test_looking_at_a_save_under_other_numbers_changes_nothing(home, stored):
    with Profile() as profile:
        game = start.new_run(CONTENT, profile, run="tour", seed=1)
        take_pitches_until(game, lambda tally: (tally.outs, tally.strikes) == (6, 2))
    stored(home)
    before = files_in(home)
    with Profile() as profile:
        seen = start.saved_run(with_set("round.strikes=1"), profile, Mode.TOUR)
        assert (seen.stage, seen.setup.tally.outs, seen.setup.tally.strikes) == (Stage.ROUND, 6, 0)
        seen.close()
        again = start.saved_run(CONTENT, profile, Mode.TOUR)
        assert (figures(again), again.ranked, profile.take_notices()) == (figures(game), True, [])
    assert files_in(home) == before


def test_playing_on_with_other_numbers_says_that_it_costs_the_ranking():
    with Profile() as profile:
        bat(start.new_run(CONTENT, profile, seed=4), pitches=1)
        bat(game := start.saved_run(with_set("round.strikes=1"), profile), pitches=1)
        assert game.unranked == (Unranked.TUNING,) and "not ranked: --set" in profile.take_notices()[0]


def test_a_released_save_is_counted_by_the_numbers_that_it_notes(home):
    with Profile() as profile:
        game = start.new_run(with_set("round.strikes=1"), profile, seed=4)
        take_pitches_until(game, lambda tally: tally.outs == 4)
    as_released(home)
    with Profile() as profile:
        assert start.saved_run(CONTENT, profile).setup.tally.outs == 4


@pytest.mark.parametrize(
    ("stored", "limit"), [(lambda _: None, 8), (as_released, 7)], ids=["now", "released"]
)
def test_a_run_outlives_the_item_that_gave_its_outs_and_the_player_is_told_once(
    home, versions, stored, limit
):
    with Profile() as profile:
        game = deep_in_a_round(versions[0], profile)
    stored(home)
    told = []
    for _ in range(2):
        with Profile() as profile:
            again = start.saved_run(versions[1], profile, Mode.TOUR)
            assert (figures(again), again.setup.goal.outs) == (figures(game), limit)
            assert again.kind.slots[0].item.blurb.startswith("It is no longer in the game")
            again.start(Recording([])).close()
            again.close()
            told.append(["rules have changed" in each for each in profile.take_notices()])
    assert told == [[True], []]


@either_version
@pytest.mark.parametrize(("wins", "stage"), [(1, Stage.SHOP), (2, Stage.ROUTE)])
def test_a_tour_goes_on_to_a_win_after_its_goals_parks_rounds_prizes_and_rules_change(
    home, versions, stored, wins, stage
):
    with Profile() as profile:
        game = start.new_run(versions[0], profile, run="short", seed=1)
        change_round(game, items=("lungs",), rule="calm")
        for _ in range(wins):
            win_round(game)
        game.close()
    stored(home)
    with Profile() as profile:
        again = start.saved_run(versions[1], profile, Mode.TOUR)
        assert again.stage is stage and figures(again) == figures(game)
        play_out(again, Autopilot(versions[1], "pro"))
    replay = again.replay()
    assert replay.result.won and replay.rounds[:wins] == game.replay().rounds[:wins]
    assert again.summary().rounds_won == again.round_count == len(replay.rounds)
    watched = Playback(versions[1], replay)
    watched.seek(len(watched.timeline))
    assert watched.score == again.score


def test_a_run_goes_on_without_a_ball_that_it_once_met(home):
    with Profile() as profile:
        bat(start.new_run(CONTENT, profile, seed=4), pitches=1)
    (file,) = home.glob("runs/*.json")
    saved = stored_run(file)
    saved["replay"]["rounds"][0]["pitches"][0]["park_ball"] = "retired"
    file.write_text(json.dumps(saved))
    with Profile() as profile:
        bat(game := start.saved_run(CONTENT, profile), pitches=1)
        assert game.summary().pitches == 2


def test_a_classic_round_keeps_its_terms_when_the_runs_file_changes(versions):
    with Profile() as profile:
        win_round(game := start.new_run(versions[0], profile, run="pair", seed=1))
        game.leave_shop()
        take_pitches_until(game, lambda tally: tally.outs == 2)
        again = start.saved_run(versions[1], profile)
        assert (figures(again), again.setup.goal) == (figures(game), game.setup.goal)
        assert (again.setup.park.id, again.caption) == ("farmyard", "ROUND 2 OF 2")


def test_a_run_goes_on_with_the_version_of_a_pack_that_it_began_with(home, tmp_path):
    def install(files):
        shelf.install(zipped(tmp_path / "own.zip", files), next(iter(shelf.packs()), None))
        return Content(GlobalOptions(packs=tuple(shelf.packs(lambda _: True))))

    shelf = Shelf(home, lambda pack: None)
    with Profile() as profile:
        game = deep_in_a_round(install(SHORT_RUNS), profile)
    updated = install(SHORT_RUNS | {ITEM: SHORT_RUNS[ITEM].replace("outs: 5", "outs: 2")})
    shutil.rmtree(home / "unpacked" / game.content.packs[0].folder.parent.name, ignore_errors=True)
    with Profile() as profile:
        for _ in range(2):
            again = start.saved_run(updated, profile, Mode.TOUR)
            assert (again.kind.items["lungs"].outs, again.setup.goal.outs) == (5, 8)
            bat(again, "casual", pitches=0)
        assert profile.take_notices() == []
        again.abandon()
        assert start.retry(again).kind.items["lungs"].outs == 2
    assert list(home.glob("run-packs/*")) == []


@pytest.fixture(scope="module")
def killed_on_winning(tmp_path_factory, versions):
    """A user folder whose game was killed with a Tour's last ball in the air."""
    home = tmp_path_factory.mktemp("killed")
    with Profile(home) as profile:
        game = start.new_run(versions[0], profile, run="short", seed=1)
        change_round(game, items=("lungs",))
        while game.stage is not Stage.WON:
            win_round(game)
        assert profile.collection.read().stakes.get("short", 0) == 0
    return home


def stake_won():
    with Profile() as profile:
        return profile.collection.read().stakes.get("short", 0)


@pytest.mark.parametrize("then", ["given up", "wound up", "wound up under --set"])
def test_a_tour_that_was_killed_as_it_was_won_keeps_its_unlocks(home, versions, killed_on_winning, then):
    shutil.copytree(killed_on_winning, home)
    content = versions[0]
    if then != "given up":
        (file,) = home.glob("runs/*.json")
        file.rename(file.with_suffix(".ended.json"))
        file.with_suffix(".json.bak").unlink()
    if "--set" in then:
        content = Content(GlobalOptions(content.options.mods, ("round.strikes=1",)))
    with Profile() as profile:
        if game := start.saved_run(content, profile, Mode.TOUR):
            game.abandon()
    assert (stake_won(), list(home.glob("runs/*"))) == (1, [])


def test_a_won_tours_save_stays_until_its_unlocks_are_written(home, versions, killed_on_winning, monkeypatch):
    def replace(draft, path, real=os.replace):
        if Path(path).name == "collection.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        real(draft, path)

    shutil.copytree(killed_on_winning, home)
    with monkeypatch.context() as patch, Profile() as profile:
        patch.setattr(os, "replace", replace)
        game = start.saved_run(versions[0], profile, Mode.TOUR)
        game.kind.retire()
        game.close()
    assert (stake_won(), len(list(home.glob("runs/*.json")))) == (0, 1)
    with Profile() as profile:
        assert start.saved_run(versions[0], profile, Mode.TOUR) is None
    assert (stake_won(), list(home.glob("runs/*"))) == (1, [])


def test_unfinished_dailies_are_counted_and_do_not_pile_up(home):
    with Profile() as profile:
        for day in range(4):
            bat(start.daily(CONTENT, profile, LAST_MINUTE + timedelta(days=day)), pitches=1)
        assert profile.career.read().totals().games == 2
        assert ["counts as far as it went" in each for each in profile.take_notices()] == [True] * 2
    assert (len(list(home.glob("runs/*.json"))), len(list(home.glob("replays/*")))) == (2, 2)
