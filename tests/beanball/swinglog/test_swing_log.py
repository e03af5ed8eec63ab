import csv

import pytest
from PIL import Image

from beanball.derby import round_setup
from beanball.swinglog.rows import row_of
from beanball.swinglog.writer import append_rows
from tests.rounds import CONTENT, played


def logged(file, player="Bean", **errors):
    for seed in range(12):
        append_rows(file, [row_of(played(seed=seed, **errors), round_setup(CONTENT), 1.5, "quick", player)])
    return file


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_name_like_a_formula_stays_text_and_a_negative_number_stays_a_number(tmp_path, name):
    with logged(tmp_path / "log.csv", name, late_ms=-20).open(newline="") as file:
        row = next(csv.DictReader(file))
    assert (row["player"], float(row["late_ms"])) == (f"'{name}", -20)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_the_chart_tells_a_late_player_so(cli, tmp_path, encoding, line_end):
    log = logged(tmp_path / "log.csv", late_ms=40)
    log.write_text(log.read_text(), encoding, newline=line_end)
    done = cli("chart", log, "-o", tmp_path / "chart.png")
    assert "40 ms late" in done.stdout
    assert Image.open(tmp_path / "chart.png").width > 600


def test_a_file_that_is_no_log_is_explained(cli, tmp_path):
    (tmp_path / "log.csv").write_text("bean,count\npinto,3\n")
    done = cli("chart", tmp_path / "log.csv", "-o", tmp_path / "chart.png")
    assert done.returncode == 1
    assert "late_ms" in done.stderr
