import json
import re

import pytest

BOT = ("--autoplay", "pro", "--headless", "--seed", 3, "--json")


def answer(cli, *arguments):
    done = cli(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_a_round_is_counted_with_its_items_under_its_rule_and_verifies(cli, tmp_path):
    file, given = (
        tmp_path / "r.beanball",
        ("--item", "Called Shot", "--item", "fat-bat", "--rule", "low-ceiling"),
    )
    played = answer(cli, "play", *BOT, "--pitches", 14, *given, "--record", file)
    assert "given" in played["unranked"] and not played["ranked"]
    assert "CALLED SHOT" in file.read_text() and "TOO HIGH!" in file.read_text()
    checked = answer(cli, "replay", file, "--verify", "--json")
    assert checked["verified"] and checked["score"] == played["score"] > 0
    file.write_text(re.sub(r'"unranked":\[.*?]', '"unranked":[]', file.read_text()))
    assert "claims to be ranked" in cli("replay", file, "--verify").stderr


@pytest.mark.parametrize("run", [(), ("--tour",)])
def test_a_run_starts_with_the_item_and_verifies(cli, tmp_path, run):
    bot = (*BOT, "--set", "round.strikes=1", "--autoplay", "casual", "--difficulty", "hard")
    plain, given = tmp_path / "plain.beanball", tmp_path / "given.beanball"
    answer(cli, "run", *run, *bot, "--record", plain)
    assert "given" in answer(cli, "run", *run, *bot, "--item", "protein-shake", "--record", given)["unranked"]
    assert answer(cli, "replay", given, "--verify", "--json", "--set", "round.strikes=1")["verified"]

    def first_speed(file):
        return float(file.read_text().partition('"hit":{"mph":')[2].partition(",")[0])

    assert first_speed(given) > first_speed(plain)


def test_sim_swings_with_the_item_and_under_the_rule(cli):
    sim = ("sim", "--swings", 300, "--json")
    assert answer(cli, *sim, "--item", "protein-shake")["home_runs"] > answer(cli, *sim)["home_runs"]
    assert answer(cli, *sim, "--rule", "smoke-and-mirrors") != answer(cli, *sim, "--pitcher", "lobbin-lima")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("play", "--headless", "--item", "fat-bar"), "fat-bat"),
        (("sim", "--rule", "low-celing"), "low-ceiling"),
        (("run", "--headless", "--tour", "--item", "fat-bat", "--item", "fat-bat"), "no two alike"),
        (("run", "--headless", "--daily", "--item", "fat-bat"), "--daily takes no --item"),
        (("sim", *["--item", "fat-bat"] * 9), "at most 8"),
    ],
)
def test_a_mistake_is_one_line(cli, arguments, message):
    done = cli(*arguments)
    assert done.returncode == 1 and message in done.stderr and len(done.stderr.splitlines()) == 1
