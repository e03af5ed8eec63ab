"""The same setups, seeds and inputs give what they gave in the first release.

`rounds.json` has whole rounds that bots played in that release: its own parks, pitchers and batters, each
swing, and what came of it. So the game's data may be retuned, but the rules cannot change unnoticed.
"""

import json
from pathlib import Path

import pytest

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, Recording, play_headless
from beanball.modes.kind import rules_of
from beanball.replay.file import Game, Mode
from beanball.shop.equip import equipped
from beanball.shop.stock import catalogue
from rules.history import PastPlay
from rules.inputs import Aim, Hold, Press
from rules.play import Goal
from rules.setup import RoundSetup
from rules.specs import BallRoll, BatterSpec, ParkSpec, PitcherSpec
from rules.wall import Post, WallLine
from tests.rounds import CONTENT

HERE = Path(__file__).parent
ROUNDS = {each["name"]: each for each in json.loads((HERE / "rounds.json").read_text("utf-8"))}


def content_of(name):
    return Content(GlobalOptions(mods=(HERE / "mod",))) if name == "mod" else CONTENT


def setup_of(stored):
    def rolls(spec):
        return tuple(BallRoll(**roll | {"pitches": tuple(roll["pitches"])}) for roll in spec["balls"])

    park, pitcher = stored["park"], stored["pitcher"]
    wall = WallLine(tuple(Post(**post) for post in park["wall"]["posts"]))
    specs = {
        "park": ParkSpec(**park | {"wall": wall, "wind": tuple(park["wind"]), "balls": rolls(park)}),
        "pitcher": PitcherSpec(
            **pitcher | {"mix": tuple(map(tuple, pitcher["mix"])), "balls": rolls(pitcher)}
        ),
        "batter": BatterSpec(**stored["batter"]),
        "goal": Goal(**stored["goal"]),
    }
    return RoundSetup(**stored | specs)


def inputs_of(pitches):
    for number, pitch in enumerate(pitches, 1):
        if pitch["swing"]:
            pressed, aim, hold = pitch["swing"]
            yield from (Aim(number, 0, *aim), Hold(number, 0, *hold), Press(number, pressed))


def line_of(play):
    pitch, award = play.pitch, play.award
    words = [pitch.number, pitch.kind, *(ball.id for ball in (pitch.pitcher_ball, pitch.park_ball) if ball)]
    words += [round(pitch.mph, 3), *(round(each, 4) for each in pitch.target)]
    words += [f"{each:.1f}" for each in PastPlay.of(play).hit or ()]
    return " ".join(map(str, [*words, play.result, award.cost, award.home_runs, award.score, award.coins]))


@pytest.mark.parametrize(("name", "fps"), [*((name, None) for name in ROUNDS), ("forced", 23)])
def test_a_round_goes_pitch_for_pitch_as_it_did(name, fps):
    """A change to the rules that fails this must raise their revision, in beanball/replay/digest.py."""
    stored, content = ROUNDS[name], content_of(name)
    setup = equipped(setup_of(stored["setup"]), [catalogue(content).items[item] for item in stored["items"]])
    with Derby(content, setup, Recording(inputs_of(stored["pitches"]))) as derby:
        play_headless(derby, fps)
        assert list(map(line_of, derby.at_bat.plays)) == [pitch["gave"] for pitch in stored["pitches"]]


@pytest.mark.parametrize("name", [name for name, each in ROUNDS.items() if each["rules"]])
def test_while_those_hold_the_rules_keep_their_digest(name):
    setup = setup_of(ROUNDS[name]["setup"])
    game = Game(mode=Mode.QUICK, seed=setup.seed, batter=setup.batter.id, difficulty=setup.difficulty)
    assert rules_of(content_of(name), game, [setup]) == ROUNDS[name]["rules"]
