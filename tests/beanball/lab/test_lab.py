import json
import sys

import pytest
from PIL import Image
from pytest import approx

from beanball.cli.printing import progress_bar
from beanball.derby import Derby, Recording, play_headless, round_setup
from beanball.lab.sim import simulate
from tests.rounds import CONTENT, PEAPOD, TUNING, walled


@pytest.fixture
def ask(cli):
    def ask(command):
        done = cli(*command.split(), "--json")
        assert (done.returncode, done.stderr) == (0, "")
        return json.loads(done.stdout)

    return ask


def test_lab_pitch_samples_evenly_from_hand_to_plate(ask):
    found = ask("lab pitch --ball tailwind --ball sticky --samples 3")
    assert (found["label"], found["mph"]) == ("TAILWIND STICKY FASTBALL 88 MPH", 88)
    first, middle, last = found["samples"]
    assert first == approx({"t": 0, "x": -0.4, "y": 1.8, "z": -17, "opacity": 1})
    assert (middle["t"], middle["z"]) == approx((found["flight_s"] / 2, -17 * 0.495), abs=0.01)
    assert last == approx({"t": found["flight_s"], "x": 0, "y": 0.8, "z": 0, "opacity": 1})


def test_lab_pitches_lists_what_a_round_throws(ask):
    listed = ask("lab pitches --park farmyard --pitcher backyard-benny --difficulty hard --seed 4 --count 12")
    setup = round_setup(
        CONTENT, park="farmyard", pitcher="backyard-benny", difficulty="hard", seed=4, pitches=12
    )
    with Derby(CONTENT, setup, Recording([])) as derby:
        play_headless(derby)
    assert listed == [
        {
            "pitch": pitch.kind,
            "mph": pitch.mph,
            "x": pitch.target[0],
            "y": pitch.target[1],
            "park_ball": pitch.park_ball and "sticky",
            "pitcher_ball": pitch.pitcher_ball and "wiffle",
        }
        for pitch in (play.pitch for play in derby.at_bat.plays)
    ]


def test_lab_swing(ask):
    found = ask("lab swing --late-ms -10 --along-cm 2 --hold W --seed 1")
    assert (found["zone"], found["grade"], found["green"], found["result"]) == (
        "perfect",
        "PERFECT",
        True,
        "home_run",
    )
    assert (found["quality"], found["spray_deg"]) == approx((0.95, -6.6), abs=0.05)
    assert found["exit_mph"] == approx(117 * 1.05 * 0.94 * (1 - 0.08 * 6.6 / 45), abs=0.01)
    assert ask("lab swing --late-ms 10")["result"] == "safe"
    assert ask("lab swing --under-cm 20") == {"contact": False, "on_time": True}
    assert ask("lab swing --late-ms -5000") == {"contact": False, "on_time": False}


def test_lab_hit(ask):
    found = ask("lab hit --mph 117 --launch 27")
    assert (found["distance_m"], found["result"]) == (approx(139.3, abs=0.05), "home_run")
    assert ask("lab hit --mph 117 --launch 27 --park moon-stadium")["hang_s"] > found["hang_s"]
    assert ask("lab hit --mph 0 --launch 90")["apex_m"] == 0.9


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("lab pitch --pitch Curveball --ball Anti_Gravity", "ANTI-GRAVITY CURVEBALL 70 MPH"),
        ("lab pitches", "park_ball"),
        ("lab swing", "PERFECT, GREEN"),
        ("lab swing --under-cm 30", "SWUNG ON TIME"),
        ("lab hit --mph 100 --launch 27", "114.1 m (374 ft)"),
        ("sim --swings 50 --hold w,a --skill Pro", "home runs"),
    ],
)
def test_without_json_each_command_speaks_to_a_person(cli, command, words):
    assert words in cli(*command.split()).stdout


@pytest.mark.parametrize(
    ("skill", "alone", "lifting"), [("pro", 84, 92), ("good", 68, 74), ("casual", 42, 46)]
)
def test_the_balance_table(ask, skill, alone, lifting):
    for before, after, percent in (("", "", alone), ("--set batting.lift_power=1", "--hold w", lifting)):
        found = ask(f"{before} sim --skill {skill} --swings 3000 {after}")
        assert set(found) == {"swings", "contacts", "home_runs", "fouls", "greens", "targets"}
        assert 100 * found["home_runs"] / found["contacts"] == approx(percent, abs=2)


def test_lifting_pays_in_a_short_park_and_costs_in_a_deep_one():
    def gain(park):
        lifted, alone = (simulate(TUNING, park, PEAPOD, hold=(0, lift)).home_run_rate for lift in (1, 0))
        return 100 * (lifted - alone)

    short = walled((-45, 85, 3), (-22.5, 95, 3), (0, 102, 3), (22.5, 95, 3), (45, 85, 3))
    assert (gain(short), gain(CONTENT.parks.spec())) == approx((4, -10), abs=2.5)


def test_sim_is_seeded_and_survives_having_no_hits(ask):
    assert (
        ask("sim --swings 99 --seed 1") == ask("sim --swings 99 --seed 1") != ask("sim --swings 99 --seed 2")
    )
    assert ask("--set bots.skills.good.aim_cm=1000 sim --swings 3")["contacts"] == 0


def test_a_long_job_shows_progress_on_a_terminal_and_keeps_stdout_clean(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress_bar("Swinging", 10, long=10) as advance:
        simulate(TUNING, CONTENT.parks.spec(), PEAPOD, swings=10, progress=advance)
    out, err = capsys.readouterr()
    assert out == "" and "Swinging" in err and "100%" in err


@pytest.mark.parametrize("command", ["lab pitch --ball money --ball wiffle", "sim --swings 99"])
def test_a_plot_is_drawn_beside_clean_json(ask, tmp_path, command):
    ask(f"{command} --plot {tmp_path}/chart.png")
    with Image.open(tmp_path / "chart.png") as image:
        assert image.size == (1400, 840) and image.getcolors() is None


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("lab pitch --ball gost", "Did you mean 'ghost'?"),
        ("lab pitch --pitch spitball", "changeup, curveball, fastball"),
        ("lab pitch --ball ghost --ball money --ball sticky", "two slots"),
        ("lab pitch --samples 1", "--samples"),
        ("lab pitches --park fenway", "farmyard"),
        ("lab pitches --park base", "unknown park"),
        ("lab pitches --park lost.yaml", "there is no file"),
        ("lab pitches --pitcher nobody", "the-gale"),
        ("lab pitches --difficulty easy", "hard, medium, normal"),
        ("lab swing --batter babe", "peapod"),
        ("lab swing --hold x", "w, a, s and d"),
        ("lab swing --late-ms nan", "--late-ms"),
        ("lab hit --mph inf --launch 1", "--mph"),
        ("lab check-ball nothing", "wiffle"),
        ("sim --skill awful", "casual, good, pro"),
        ("sim --swings 99999999999", "--swings"),
        ("sim --swings 9999999 --plot chart.docx", ".png"),
        ("sim --swings 9999999 --plot no/such/chart.png", "no folder"),
        ("--set lift_power sim", "unknown tuning table"),
        ("--set batting.lift_power sim", "a key and a value"),
        ("--set batting.lift_powr=1 sim", "lift_power"),
        ("--set batting.lift_power=lots sim", "expected a number"),
        ("--set batting.lift_power=0,9 sim", "comma"),
        ("--set batting.swing_s=0 sim", "swing_s"),
        ("--set balls.wifle.swerve=1 sim", "Did you mean 'wiffle'?"),
        ("--set balls.wiffle.swerv=1 sim", "swerve"),
        ("--set balls.wiffle.swerve=[1 sim", "swerve"),
        ("--mods nowhere sim", "no folder"),
    ],
)
def test_a_mistake_names_its_cause(cli, command, words):
    done = cli(*command.split(), "--json")
    assert done.returncode != 0 and done.stdout == ""
    assert words in done.stderr


def test_set_reaches_nested_tuning_and_a_balls_own(ask):
    found = ask(
        "--set pitching.types.fastball.mph=100 --set balls.super-fast.speed=150% lab pitch --ball super-fast"
    )
    assert found["mph"] == 150
