"""The game's own parks are compiled once, and later starts read their specs from the disk."""

from unittest.mock import patch

from beanball.content import Content, GlobalOptions
from beanball.derby import Derby, round_setup
from beanball.parks import solids_reader
from beanball.view.ballpark import Ballpark
from engine import SceneLoader


def test_a_later_start_has_every_spec_without_loading_a_scene():
    first = [*Content().parks]
    with patch.object(SceneLoader, "load", side_effect=AssertionError):
        assert [*Content().parks] == first


def test_a_round_plays_with_the_cached_solids():
    Content().parks.spec("quarry")
    content = Content()
    with patch.object(solids_reader, "find_solids", side_effect=AssertionError):
        setup = round_setup(content, park="quarry", seed=1)
        with Derby(content, setup, None) as derby:
            assert derby.at_bat.setup.park.solids is setup.park.solids


def test_a_park_is_compiled_afresh_under_other_tuning():
    cached = Content().parks.spec("quarry")
    tuned = Content(GlobalOptions(overrides=("batting.lift_power=1",)))
    with patch.object(solids_reader, "find_solids", wraps=solids_reader.find_solids) as find:
        assert tuned.parks.spec("quarry") == cached
    assert find.called


def test_a_park_behind_a_menu_is_not_compiled_again():
    Content().parks.spec("quarry")
    content = Content()
    spec = content.parks.spec("quarry")
    with Ballpark(content, content.parks.scene_of(spec)) as park:
        assert park.spec is spec
