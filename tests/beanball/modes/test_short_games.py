"""Drills and parties, with no screens."""

import csv
import json

import pytest

from beanball.content import Content, GlobalOptions
from beanball.games.drill.file import drills_in_order, load_drill
from beanball.games.drill.game import DrillAttempt, mark_of
from beanball.games.party.duel import CallSheet
from beanball.games.party.game import Party, PartyChoices, guests_for
from beanball.modes.autopilot import Autopilot
from beanball.modes.verify import verify
from beanball.replay.file import load_replay
from beanball.storage.career import Career, CareerLine, DrillBest, Totals
from beanball.storage.profile import Profile
from engine.errors import UserError
from rules.context import Context
from rules.inputs import held
from rules.play import Tally
from rules.swing import on_time_press
from tests.rounds import CONTENT, TUNING, thrown, umpire_for

OWN_DRILL = """\
name: Long Ball
goal: Hit it far.
how: Swing with {swing}.
pitches: 2
scores:
  - {label: Fair, per: foot, when: {results: [home_run, safe, out]}}
medals: {bronze: 1, silver: 2, gold: 3}
"""


@pytest.fixture
def mod(tmp_path):
    (file := tmp_path / "mod/scenes/drills/long-ball.yaml").parent.mkdir(parents=True)
    file.write_text(OWN_DRILL, "utf-8")
    return file


def test_twelve_drills_throw_every_kind_of_ball_and_give_a_tip_for_it():
    drills = drills_in_order(CONTENT, problems := [])
    assert (len(drills), problems) == (12, [])
    thrown_by_no_park = {"bomb", "cluster", "drone", "homing", "pinata", "skipper"}
    taught = {each.ball for drill in drills.values() for each in drill.throws if each.tip}
    assert taught == CONTENT.effects.keys() - thrown_by_no_park


@pytest.mark.parametrize(
    ("drill", "late_ms", "off", "keys", "mark"),
    [
        ("green-light", 0, 0, "", (4, "GREEN")),
        ("green-light", 25, 0, "", (1, "PERFECT ZONE")),
        ("green-light", 0, 0.08, "", (0, "AIM FURTHER LEFT")),
        ("clockwork", -40, 0, "", (0, "40 MS EARLY")),
        ("clockwork", 0, 2, "", (3, "WITHIN 12 MS")),
        ("clockwork", None, 0, "", (0, "TAKE A SWING")),
        ("lift-off", 0, 0, "s", (0, "KEEP HOLDING LIFT")),
        ("pull-it", 0, 0, "a", (1, "HIT TO LEFT")),
        ("pull-it", 30, 0, "a", (0, "TOO FAR RIGHT")),
    ],
)
def test_a_play_is_paid_or_told_what_was_wrong(drill, late_ms, off, keys, mark):
    pitch = thrown()
    pressed = None if late_ms is None else on_time_press(pitch, TUNING.batting) + late_ms / 1000
    play = umpire_for().play(pitch, Tally(), pressed, (pitch.target[0] + off, pitch.target[1]), held(keys))
    assert mark_of(load_drill(CONTENT, drill), play, Context()) == mark


def test_a_mods_drill_is_one_file_and_only_its_own_medals_are_kept(mod):
    content = Content(GlobalOptions((mod.parents[2],)))
    with Profile() as profile:
        for name in ("Long Ball", "duck"):
            attempt = DrillAttempt(content, profile, name, seed=1)
            with attempt.session.start(attempt.bot("pro")) as derby:
                while not derby.over:
                    derby.step(60)
        assert [(each.drill, each.medals) for each in profile.career.read().drills] == [("long-ball", 3)]


@pytest.mark.parametrize(
    ("right", "wrong", "line", "said"),
    [
        ("{swing}", "{bunt}", 3, "braces hold"),
        ("{swing}", "{", 3, ""),
        ("pitches: 2", "throws: [{ball: gost}]", 4, "ghost"),
        ("results:", "result:", 6, "results"),
        ("gold: 3", "gold: 2", 7, "more than the one before"),
    ],
)
def test_a_wrong_drill_is_an_error_at_its_line(mod, cli, monkeypatch, right, wrong, line, said):
    monkeypatch.setattr("beanball.workshop.check.Content", lambda _: CONTENT)
    mod.write_text(OWN_DRILL.replace(right, wrong), "utf-8")
    done = cli("check", mod)
    assert done.returncode == 1
    assert f"long-ball.yaml:{line}:" in done.stdout + done.stderr
    assert said in done.stdout + done.stderr


def test_a_worse_try_or_another_game_costs_no_medal():
    def tried(score, medals, assisted=False):
        return DrillBest(drill="duck", assisted=assisted, score=score, medals=medals)

    career = Career().with_drill(tried(9, 2)).with_drill(tried(3, 0)).with_drill(tried(20, 3, assisted=True))
    career = career.with_game("a", CareerLine(mode="run", difficulty="hard", assisted=False, totals=Totals()))
    assert career.drills == (tried(9, 2), tried(20, 3, assisted=True))


def played(party, skill_of):
    turns = []
    while turn := party.turn:
        turns.append((turn.caption, turn.batter.number))
        Autopilot(CONTENT, skill_of(turn)).play_round(turn.batter.session)
    return turns


def test_the_first_to_bat_changes_and_a_tie_goes_to_a_swing_off():
    party = Party(CONTENT, guests_for(CONTENT, 3), PartyChoices(seed=4, pitches=5))

    def skill_of(turn):
        if (turn.caption, turn.batter.number) == ("SWING-OFF 2", 2):
            turn.batter.session.change(home_run_bat=True)
            return "pro"
        return None

    turns = played(party, skill_of)
    assert [seat for _, seat in turns] == [0, 1, 2, 1, 2, 0, 2, 0, 1, 0, 1, 2]
    assert (party.standings()[0].number, party.verdict()) == (2, "IN A SWING-OFF")


def test_a_party_in_which_nobody_swings_still_ends():
    party = Party(CONTENT, guests_for(CONTENT, 2), PartyChoices(seed=1, pitches=1))
    assert len(played(party, lambda _: None)) == 8
    assert party.verdict() == "ON THE TOSS OF A COIN"
    with pytest.raises(UserError, match="2 to 4"):
        Party(CONTENT, guests_for(CONTENT, 1), PartyChoices())


def test_a_special_ball_is_called_once():
    party = Party(CONTENT, guests_for(CONTENT, 2), PartyChoices(duel=True))
    sheet = CallSheet(party, party.turn)
    for ball in ((1, 0), (1, 0), (0, 1)):
        for cell in ((0, 0), (0, 0), ball):
            sheet.pick(cell)
    assert [call.forced_ball for call in sheet.batter.calls] == ["ghost", None, "super-fast"]


@pytest.mark.parametrize("game", [(), ("--duel",)])
def test_the_command_reports_logs_and_records_each_player(cli, tmp_path, game):
    flags = "--players", 3, "--pitches", 5, "--seed", 2, "--name", "Zoë", "--headless", "--autoplay", "good"
    done = cli(
        "party", *game, *flags, "--json", "--record", tmp_path / "p.beanball", "--log", tmp_path / "p.csv"
    )
    players = json.loads(done.stdout)["players"]
    assert [each["name"] for each in players] == ["Zoë", "Player 2", "Player 3"]
    for each, name in zip(players, ("p", "p-2", "p-3"), strict=True):
        verify(CONTENT, replay := load_replay(tmp_path / f"{name}.beanball"))
        assert each == {
            "name": replay.name,
            "score": replay.result.score,
            "home_runs": replay.result.home_runs,
        }
    with (tmp_path / "p.csv").open(encoding="utf-8-sig") as log:
        assert [row["player"] for row in csv.DictReader(log)].count("Player 3") == 5
