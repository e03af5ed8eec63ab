"""A pack's files name only what is in the pack, or in the search folders."""

import pytest

from engine.scene.files import Files, beside


@pytest.fixture
def tree(tmp_path):
    root = tmp_path.resolve()
    for name in ("secret.csv", "game/base.csv", "a.sealed/pack/art/own.csv", "a.sealed/pack/scenes/p.yaml"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).touch()
    return root


def test_a_pack_reaches_its_own_files_and_the_games(tree):
    pack = tree / "a.sealed/pack"
    files, park = Files([pack / "scenes", tree / "game"]), pack / "scenes/p.yaml"
    assert files.find("../art/own.csv", park) == beside(park, "..\\art\\own.csv") == pack / "art/own.csv"
    assert files.find("base.csv", park) == tree / "game/base.csv"


@pytest.mark.parametrize(
    "name", ["../../../secret.csv", "..\\..\\..\\secret.csv", "{}/secret.csv", "C:x.csv"]
)
def test_a_pack_reaches_nothing_else(tree, name):
    park, name = tree / "a.sealed/pack/scenes/p.yaml", name.format(tree)
    with pytest.raises(ValueError, match="outside the pack"):
        Files([park.parent, tree / "game"]).find(name, park)
    with pytest.raises(ValueError, match="outside the pack"):
        beside(park, name)


def test_a_pack_cannot_climb_out_of_a_search_folder(tree):
    park = tree / "a.sealed/pack/scenes/p.yaml"
    with pytest.raises(ValueError, match="there is no file"):
        Files([park.parent, tree / "game"]).find("../secret.csv", park)


def test_any_other_file_names_what_it_likes(tree):
    files, park = Files([tree / "game"]), tree / "game/p.yaml"
    assert (
        files.find("../secret.csv", park) == files.find(str(tree / "secret.csv"), park) == tree / "secret.csv"
    )
