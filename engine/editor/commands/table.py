"""Every key and button of the editor. They follow Godot's where it has one."""

from collections.abc import Callable
from functools import partial

from engine.editor.commands.arranging import arranging_commands
from engine.editor.commands.clipboard import clipboard_commands
from engine.editor.editor import Editor
from engine.editor.panels.toolbar import EditorCommand

Act = Callable[[], None]

MODES = "select", "move", "turn", "scale"
MOUSE = {
    "Click": "Selects a prop; another click selects its part.",
    "Shift click": "Adds to the selection, or takes out. So does Ctrl.",
    "Ctrl drag": "Selects what is in a box. In Select, so does any drag.",
    "Right click": "Opens the Edit menu.",
    "Drag a number": "Changes it, in the inspector.",
    "Drag a row": "Moves it in the tree.",
    "Drag": "Orbits. So do Alt drag and the middle button.",
    "Shift drag": "Pans.",
    "Right drag": "Looks around, and W A S D Q E fly meanwhile.",
    "Wheel": "Zooms.",
    "1 to 9": "Goes to the scene's own cameras.",
    "Arrows": "Walk the tree.",
    "Ctrl": "In a drag, switches the snapping over.",
}


def commands(
    editor: Editor, add: Act, menu: Act, views: Act, rename: Act, help: Act, open_prop: Act, back: Act
) -> list[EditorCommand]:
    """Lists the editor's own commands, and then its tools'."""
    live, tree, mode, command = editor.live, editor.panels.tree, editor.mode_command, EditorCommand

    def has_selection() -> bool:
        return bool(editor.selected)

    def switch(name: str, key: str, hint: str, group: str = "switches") -> EditorCommand:
        flip = partial(editor.switch, name)
        return command(name.title(), key, flip, hint, group, lit=lambda: editor.switches[name])

    undo, redo, delete = partial(editor.step, True), partial(editor.step, False), editor.delete
    return [
        mode("select", "q", "Selects by click or by box, with no arrows in the way."),
        mode("move", "w", "Moves the selection, or its points."),
        mode("turn", "e", "Turns the selection."),
        mode("scale", "r", "Scales the selection."),
        switch("snap", "y", "Switches snapping: drags go by round steps."),
        switch("local", "t", "Switches the handles to the selection's own axes."),
        switch("override", "o", "Sets a field itself, not the param that it comes from."),
        command("Add", "ctrl+a", add, "Adds a shape, a prop or a model from the catalogue.", "edits"),
        command(
            "Edit", "", menu, "Lists all that can be done to the selection. So does a right click.", "edits"
        ),
        command("View", "", views, "Lists the scene's cameras, and what can be shown.", "edits"),
        *clipboard_commands(editor),
        command("Duplicate", "ctrl+d", editor.duplicate, "Copies the selection.", "edits", has_selection),
        command("Delete", "delete ctrl+backspace", delete, "Deletes the selection.", "edits", has_selection),
        command("Rename", "f2", rename, "Renames the selection.", "menu", has_selection),
        *arranging_commands(editor),
        command("Undo", "ctrl+z", undo, "Takes the last edit back.", "history", lambda: bool(live.done)),
        command("Redo", "ctrl+shift+z ctrl+y", redo, "Makes it again.", "history", lambda: bool(live.undone)),
        *(each for tool in editor.tools for each in tool.commands()),
        command("Help", "f1", help, "Lists the controls.", "run"),
        switch("several", "", "Makes each click add to the selection, as Shift does.", "")._replace(
            name="Select several"
        ),
        command("Open", "enter", open_prop, "Opens the selected prop's own file.", "", has_selection),
        command("Frame", "f", editor.frame, "Goes to the selection.", "view", has_selection),
        switch("solids", "c", "Shows what is solid, in pink.", "view"),
        switch("pause", "space", "Holds the scene still. Selecting something that moves does too.", "view"),
        command(
            "Panels",
            "tab",
            editor.panels.toggle,
            "Hides the panels, and shows the scene's own widgets.",
            "view",
        ),
        command("Back", "escape", back, "Deselects, or leaves a prop."),
        command("", "up", partial(tree.step, -1), ""),
        command("", "down", partial(tree.step, 1), ""),
        command("", "left", tree.fold, ""),
        command("", "right", tree.unfold, ""),
    ]
