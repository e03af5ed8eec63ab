"""Every key and button of the editor. They follow Godot's where it has one."""

from collections.abc import Callable
from functools import partial

from beanball.content import Content
from beanball.modes.start import cage
from beanball.screens.flow import Flow
from beanball.workshop.editor.bench import Bench
from beanball.workshop.editor.toolbar import Command
from components.signals import HOME_RUN
from engine import Signal, UserError

Act = Callable[[], None]

MOUSE = {
    "Click": "Selects a prop; another click selects its part.",
    "Drag": "Orbits. So does the middle button.",
    "Shift drag": "Pans.",
    "Right drag": "Looks around, and W A S D Q E fly meanwhile.",
    "Wheel": "Zooms.",
    "1 to 9": "Goes to the park's own cameras.",
    "Arrows": "Walk the tree.",
    "Ctrl": "In a drag, switches the snapping over.",
}


def commands(bench: Bench, add: Act, rename: Act, help: Act, open_prop: Act, leave: Act) -> list[Command]:
    live, tree = bench.live, bench.panels.tree

    def is_park() -> bool:
        return live.park is not None

    def has_selection() -> bool:
        return bool(bench.selected)

    def tool(name: str, key: str, hint: str, enabled: Callable[[], bool] = lambda: True) -> Command:
        take = partial(setattr, bench, "tool", name)
        return Command(name.title(), key, take, hint, 0, enabled, lambda: bench.tool == name)

    def switch(name: str, key: str, hint: str, group: int | None = 1) -> Command:
        return Command(
            name.title(), key, partial(bench.switch, name), hint, group, lit=lambda: bench.switches[name]
        )

    def cheer() -> None:
        live.stage.world.signals.emit(Signal[None](HOME_RUN.name), None)

    undo, redo, bat = partial(bench.step, True), partial(bench.step, False), partial(_bat, bench)
    return [
        tool("select", "q", "Selects, with no handles in the way."),
        tool("move", "w", "Moves the selection, or the points of a wall."),
        tool("turn", "e", "Turns the selection."),
        tool("scale", "r", "Scales the selection."),
        tool("hit", "x", "Fires test hits at the spot that you click.", is_park),
        switch("snap", "y", "Switches snapping: drags go by round steps."),
        switch("local", "t", "Switches the handles to the selection's own axes."),
        switch("override", "o", "Sets a field itself, not the param that it comes from."),
        Command("Add", "ctrl+a", add, "Adds a shape, a prop or a model from the catalogue.", 2),
        Command("Duplicate", "ctrl+d", bench.duplicate, "Copies the selection.", 2, has_selection),
        Command("Delete", "delete ctrl+backspace", bench.delete, "Deletes the selection.", 2, has_selection),
        Command("Undo", "ctrl+z", undo, "Takes the last edit out of its file.", 3, lambda: bool(live.done)),
        Command("Redo", "ctrl+shift+z ctrl+y", redo, "Puts it back.", 3, lambda: bool(live.undone)),
        Command("Bat", "b", bat, "Bats in this park. Quitting comes back here.", 4, is_park),
        Command("Help", "f1", help, "Lists the controls.", 4),
        Command("Rename", "f2", rename, "Renames the selection."),
        Command("Open", "enter", open_prop, "Opens the selected prop's own file."),
        Command("Frame", "f", bench.frame, "Goes to the selection."),
        Command("Cheer", "h", cheer, "Plays the scene's reaction to a home run."),
        switch("solids", "c", "Shows what is solid, in pink.", None),
        Command("Panels", "tab", bench.panels.toggle, "Hides the panels."),
        Command("Back", "escape", partial(_back, bench, leave), "Clears hits, deselects, or leaves a prop."),
        Command("", "up", partial(tree.step, -1), ""),
        Command("", "down", partial(tree.step, 1), ""),
        Command("", "left", tree.fold, ""),
        Command("", "right", tree.unfold, ""),
    ]


def _back(bench: Bench, leave: Act) -> None:
    if bench.volley is not None:
        bench.fire(None)
    elif bench.selected:
        bench.select(())
    else:
        leave()


def _bat(bench: Bench) -> None:
    app, live = bench.app, bench.live
    if live.error is not None:
        bench.say("Mend the park first: the round would read its files as they are now.", True)
    else:
        try:
            app.content = Content(live.content.options)  # An old one remembers the park as it was.
            app.director.push(Flow(app, cage(app.content, app.profile, park=live.file), card=False))
        except UserError as error:
            bench.say(str(error), True)
