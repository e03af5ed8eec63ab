"""What the game lets go of."""

import gc
import weakref

from beanball.content import Content
from beanball.screens.backdrop import Backdrop


def test_only_the_latest_parks_scene_stays_in_memory_and_the_others_come_back():
    parks = Content().parks
    specs = [parks.spec(name) for name in parks.ids[:4]]
    sizes, scenes = [], []
    for spec in specs:
        sizes.append(parks.source_of(spec).root.size)
        scenes.append(weakref.ref(parks.source_of(spec)))
    gc.collect()
    assert [each() is not None for each in scenes] == [False, False, False, True]
    assert parks.source_of(specs[0]).root.size == sizes[0] and parks.spec() is specs[0]


def test_the_park_behind_the_menus_is_freed_for_a_round_and_is_there_after_it(open_game):
    player = open_game(backdrop=True)
    backdrop = next(each for each in player.app.director.screens if isinstance(each, Backdrop))
    world = backdrop._park.world
    player.choose("CLASSIC", "PLAY BALL!")
    player.until(lambda: world.closed, seconds=2)
    player.page.flow.leave()
    player.wait(0.1)
    assert not backdrop._park.world.closed
