"""A game's saved values and its quality."""

import json

import pytest

from engine import QUALITIES, SavedValues, SceneGame, UserError


@pytest.fixture
def file(tmp_path):
    return tmp_path / "saves" / "game.json"


def game_in(folder, **options):
    (folder / "main.yaml").write_text("entities: {Thing: {}}")
    game = SceneGame("main.yaml", **options)
    game.folder = folder
    return game


def test_values_outlast_a_level_and_the_game(tmp_path, file):
    game = game_in(tmp_path)
    with game.test(save_file=file) as puppet:
        puppet.level.saved["best"] = 12
        assert json.loads(file.read_bytes()) == {"best": 12}
        puppet.level.restart()
        puppet.level.saved.setdefault("found", []).append("clé")
    with game.test(save_file=file) as puppet:
        assert dict(puppet.level.saved) == {"best": 12, "found": ["clé"]}


def test_a_test_never_touches_the_players_file(tmp_path):
    game = game_in(tmp_path, title="Slug Garden")
    with game.test() as puppet:
        puppet.level.saved["best"] = 1
    assert game.save_file.name == "game-slug-garden.json" and not game.save_file.exists()


def test_any_title_gives_a_plain_file_name_of_its_own(tmp_path):
    files = [game_in(tmp_path, title=title).save_file for title in ("../a", "a?", "a!", "CON", "豆")]
    assert len({*files}) == 5 and len({each.parent for each in files}) == 1


@pytest.mark.parametrize("damage", [b"", b'{"best": 1', b"\0" * 20, b"[1]", b"\xff\xfe\xfd", b"[" * 100_000])
def test_a_damaged_file_loses_nothing(file, damage, capsys):
    SavedValues(file).update(best=12, name="Ann")
    file.write_bytes(damage)
    SavedValues(file)["best"] = 13
    assert dict(SavedValues(file)) == {"best": 13, "name": "Ann"}
    assert [each.read_bytes() for each in file.parent.glob("*.damaged-*")] == [damage]
    assert capsys.readouterr().err.count("is damaged") == 1


def test_a_file_saved_by_notepad_is_read(file):
    file.parent.mkdir()
    for encoding in ("utf-8-sig", "utf-16"):
        file.write_text('{"name": "Zoë"}\r\n', encoding)
        assert SavedValues(file)["name"] == "Zoë"


def test_two_copies_of_a_game_keep_each_others_values(file):
    SavedValues(file).update(old=1, best=1)
    one, other = SavedValues(file), SavedValues(file)
    assert len(one) == len(other) == 2
    one["best"] = 2
    del other["old"]
    assert dict(SavedValues(file)) == {"best": 2}


def test_a_refused_write_stops_nothing_and_is_tried_again(file, capsys):
    file.parent.write_text("in the way")
    saved = SavedValues(file)
    saved["best"] = 3
    assert saved["best"] == 3 and "Cannot save" in capsys.readouterr().err
    file.parent.unlink()
    saved.save()
    assert SavedValues(file)["best"] == 3


def test_what_json_cannot_hold_is_refused_at_once(file):
    saved = SavedValues(file)
    with pytest.raises(UserError, match=r"cannot save 'seen'.*set"):
        saved["seen"] = {1}
    assert not saved


def test_quality_is_chosen_by_name(tmp_path):
    with game_in(tmp_path, quality="low").test() as puppet:
        assert puppet.game.quality is QUALITIES["low"]
        puppet.game.set_quality("medium")
        assert puppet.game.quality is QUALITIES["medium"]
        puppet.game.set_quality("auto")
        assert puppet.game.chosen_quality is None
    with pytest.raises(UserError, match="Did you mean 'high'"):
        game_in(tmp_path, quality="hihg")
