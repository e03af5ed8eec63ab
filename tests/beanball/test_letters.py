from unicodedata import normalize

from matplotlib.font_manager import fontManager, get_font

from beanball.charts.page import chart
from beanball.storage.settings import NAME_LENGTH, Settings
from engine.text import fallback
from tests.fonts import NOBODYS, write_font


def test_check_warns_at_the_line_of_a_letter_that_no_font_has(cli, tmp_path):
    write_font(tmp_path / "own.ttf", NOBODYS)
    (tmp_path / "sign.yaml").write_text(
        f"params: {{words: 'Łódź {NOBODYS}'}}\n"
        "entities:\n"
        "  Lost: {Sign: {text: $words}}\n"
        f"  Found: {{Sign: {{text: {NOBODYS}, font: own.ttf}}}}\n"
        f"  Above: {{Lettering: {{font: own.ttf}}, children: {{Below: {{Label: {{text: {NOBODYS}}}}}}}}}\n"
        "  Plain: {Sign: {text: Гол Ελλάς}}\n",
        "utf-8",
    )
    done = cli("check", tmp_path / "sign.yaml")
    (warning,) = [line for line in (done.stdout + done.stderr).splitlines() if "warning:" in line]
    assert done.returncode == 0 and "sign.yaml:1:17: warning: no font on this machine has U+3FFF0" in warning


def test_a_saved_names_accents_do_not_count_toward_its_length():
    name = "ễ한" * (NAME_LENGTH // 2)
    assert Settings(name=normalize("NFD", name)).name == name


def test_a_charts_title_has_a_font_for_every_letter(tmp_path, monkeypatch, caplog):
    installed = [write_font(tmp_path / "a.ttf", "\U0003fff3")]
    monkeypatch.setattr(fallback, "installed_fonts", lambda: installed)
    title = "Łódź Ελλάς \U0003fff3"
    with chart(tmp_path / "chart.svg", title, "") as figure:
        pass
    wanted = figure.texts[0].get_fontproperties()
    files = [each.fname for each in fontManager.ttflist if each.name in wanted.get_family()]
    assert all(any(get_font(file).get_char_index(ord(letter)) for file in files) for letter in title)
    assert not caplog.records
