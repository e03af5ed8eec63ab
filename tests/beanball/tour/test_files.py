import pytest

from beanball.content import SCENES, Content, GlobalOptions
from beanball.modes.start import new_run
from beanball.shop.library import tour_items
from engine.errors import UserError

ITEM = "thing:\n  name: Thing\n  blurb: It does a thing.\n  rarity: common\n  price: 5\n"
RULE = "thing:\n  name: Thing\n  blurb: It does a thing.\n"
TOUR = (SCENES / "runs/tour.yaml").read_text("utf-8")


def modded(folder, files):
    for name, text in files.items():
        (file := folder / "scenes" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    return Content(GlobalOptions(mods=(folder,)))


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        ("tour/items/a.yaml", ITEM + "  triggers: [{mutl: 3}]", 6, "mult"),
        ("tour/items/a.yaml", ITEM + "  triggers: [{when: {launch: [40, 10]}}]", 6, "lower end first"),
        ("tour/items/a.yaml", ITEM + "  triggers: [{per: {each: 0}, mult: 1}]", 6, "each"),
        ("tour/items/a.yaml", ITEM + "  triggers: [{when: {lit: true}, mult: 1}]", 2, "sectors"),
        ("tour/items/a.yaml", ITEM + "  balls: [{ball: eg, chance: 1}]", 6, "egg"),
        ("tour/items/a.yaml", ITEM + "  components: {Decoys: {count: 9}}", 6, "count"),
        ("tour/items/a.yaml", ITEM + "  components: {Mesh: {}}", 6, "Decoys"),
        ("tour/items/a.yaml", ITEM.replace("common", "epic"), 4, "uncommon"),
        ("tour/rules/a.yaml", RULE + "  not_in: [mars]", 4, "volcano"),
        ("runs/a.yaml", "name: Nothing\n", 1, "either"),
        (
            "runs/a.yaml",
            TOUR.replace("slots: 5", "slots: 50"),
            TOUR[: TOUR.index("slots: 5")].count("\n") + 1,
            "8",
        ),
    ],
)
def test_a_wrong_item_rule_or_run_is_an_error_at_its_line(tmp_path, cli, name, text, line, words):
    (file := tmp_path / name).parent.mkdir(parents=True)
    file.write_text(text, "utf-8")
    result = cli("check", file)
    assert result.returncode != 0
    assert f"a.yaml:{line}:" in result.stdout + result.stderr
    assert words in result.stdout + result.stderr


def test_an_id_that_a_mod_uses_twice_is_an_error_as_the_tour_starts(tmp_path):
    content = modded(tmp_path, {"tour/items/a.yaml": ITEM, "tour/items/b.yaml": "\n" + ITEM})
    with pytest.raises(UserError, match=r"b\.yaml:2:1: the id 'thing' is already taken, in a\.yaml"):
        new_run(content, None, run="tour")


def test_a_mod_replaces_an_item_classics_rounds_or_a_later_batter(tmp_path):
    run = "rounds: [{park: quarry, quota: 1, outs: 1}]\ndaily: {batters: [peapod], difficulties: [normal]}"
    files = {"run.yaml": run, "batters/espresso.yaml": "Batter: {name: Mine}"}
    content = modded(tmp_path, files | {"tour/items/a.yaml": ITEM.replace("thing:", "mirror:")})
    session = new_run(content, None, batter="espresso")
    assert (session.round_count, session.setup.park.id, session.setup.batter.name) == (1, "quarry", "Mine")
    assert tour_items(content)["mirror"].name == "Thing"
