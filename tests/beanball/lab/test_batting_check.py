import json

import pytest


def test_the_tuning_keeps_the_invariants_and_the_specified_balance(cli):
    done = cli("lab", "check-batting", "--swings", 400, "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["ok"]) == (0, True)
    for skill, rate in {"pro": 0.84, "good": 0.68, "casual": 0.42}.items():
        assert report["balance"][skill]["left alone"] == pytest.approx(rate, abs=0.07)


def test_a_tuning_that_breaks_one_is_named_and_still_gets_its_table(cli):
    done = cli("--set", "batting.drive_power=0.9", "lab", "check-batting", "--swings", 20)
    assert (done.returncode, done.stdout.count("FAILS")) == (1, 1)
    assert "S lower and harder: not so for" in done.stderr
    assert "holding W" in done.stdout
