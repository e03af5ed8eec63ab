from engine.director import Director, Screen
from engine.input.events import Event


class Logged(Screen):
    def __init__(self, name, log, **traits):
        vars(self).update(traits)
        for method in ("handle", "update", "draw", "covered", "uncovered", "close"):
            vars(self).setdefault(method, lambda *_, method=method: log.append(f"{name} {method}"))


def frame(director, log):
    director.handle(Event(0))
    director.update(0, 0)
    director.draw(None, None)
    seen = ", ".join(log)
    log.clear()
    return seen


def test_a_pause_menu_stops_the_level_but_shows_it():
    director, log = Director(), []
    director.reset(Logged("title", log), Logged("level", log))
    director.push(Logged("pause", log, shows_below=True, idle=True))
    assert director.idle
    assert frame(director, log) == "level covered, pause handle, pause update, level draw, pause draw"
    director.pop()
    assert frame(director, log) == "level uncovered, level handle, level update, pause close, level draw"


def test_a_backdrop_runs_under_a_menu_but_hears_nothing():
    director, log = Director(), []
    director.reset(Logged("park", log), Logged("menu", log, shows_below=True, runs_below=True, idle=True))
    assert not director.idle
    assert frame(director, log) == "menu handle, park update, menu update, park draw, menu draw"


def test_a_screen_that_replaces_itself_finishes_first_and_its_heir_is_updated_before_it_is_drawn():
    def leave(*_):
        director.replace(Logged("results", log))
        log.append("level finished")

    director, log = Director(), []
    director.push(Logged("level", log, update=leave))
    assert frame(director, log) == "level handle, level finished, results update, level close, results draw"


def test_closing_closes_each_screen_once_from_the_top():
    director, log = Director(), []
    director.reset(Logged("title", log), Logged("level", log))
    director.close()
    director.close()
    assert frame(director, log) == "level close, title close"
