"""Cut, copy and paste. The system's clipboard holds YAML, so a text editor or another scene can take it."""

import os
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from engine import Scene, SceneError, UserError
from engine.editor.document.live import LiveScene
from engine.editor.dragging.transform_drag import titled
from engine.editor.editor import Editor
from engine.editor.panels.toolbar import EditorCommand
from engine.editor.writing.entries import entry_text
from engine.editor.writing.locations import Steps, listed
from engine.editor.writing.spans import Plain, spans, texts_in
from engine.editor.writing.writer import SceneWriter
from engine.files.paths import is_elsewhere
from engine.scene import limits
from engine.scene.outline import ENTITY_KEYS, FILE_KEYS
from engine.scene.reader import parse

_FILE_NAME = re.compile(r"//.+|.*/.*\.\w{2,5}", re.DOTALL)
"""A network path, or a path with an ending."""


def clipboard_commands(editor: Editor) -> Iterator[EditorCommand]:
    def has_selection() -> bool:
        return bool(editor.selected)

    for name, keys, act, hint in (
        ("Cut", "ctrl+x", partial(_cut, editor), "Copies the selection and deletes it."),
        ("Copy", "ctrl+c", partial(_copy, editor), "Puts the selection on the clipboard, as YAML."),
    ):
        yield EditorCommand(name, keys, act, hint, "menu", has_selection)
    hint = "Adds the clipboard's entities beside the selection."
    yield EditorCommand("Paste", "ctrl+v", lambda: _paste(editor, editor.selected[:-1]), hint, "menu")
    hint = "Adds them as children of the selection."
    inside = EditorCommand(
        "Paste inside", "ctrl+shift+v", lambda: _paste(editor, editor.selected), hint, "menu"
    )
    yield inside._replace(enabled=has_selection)


def _copy(editor: Editor) -> None:
    editor.game.window.copy(editor.live.as_text(editor.selection))
    editor.say(f"Copied {titled(editor.selection)}.")


def _cut(editor: Editor) -> None:
    paths = editor.selection
    text = editor.live.as_text(paths)
    if editor.edit(f"Cut {titled(paths)}", lambda writer: writer.delete(*paths)):
        editor.game.window.copy(text)


def _paste(editor: Editor, parent: Steps) -> None:
    live, text = editor.live, editor.game.window.paste()

    def write(writer: SceneWriter) -> list[Steps]:
        entries, connections = _entries(text, live)
        writer.checks.append(partial(_check_loaded, live))
        return writer.paste(parent, entries, connections)

    editor.edit("Paste", write)


def _entries(text: str, live: LiveScene) -> tuple[dict[str, str], list[Plain]]:
    """Reads named entities, `entities` with any `connections`, or one entity's components with no name."""
    if len(text) > limits.FILE_BYTES:
        raise UserError(f"the clipboard is over the limit of {limits.FILE_BYTES:,} bytes")
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    try:
        root, problems = parse(text, Path("clipboard"))
    except SceneError as error:
        root, problems = None, tuple(error.problems)
    if root is None or problems:
        raise UserError(f"line {problems[0].origin.line} of the clipboard: {problems[0].message}")
    plain, words = spans(text).plain, {*ENTITY_KEYS, *live.project.loader.vocabulary.components}
    if not plain or not isinstance(plain, dict):
        raise UserError("the clipboard holds no entities. Copy some here, or their YAML in a text editor")
    for name in texts_in(plain):
        _check_name(name, live)
    connections = listed(plain.get("connections")) if "entities" in plain else []
    if connections and all(isinstance(each, dict) for each in connections):
        plain = {key: part for key, part in plain.items() if key != "connections"}
    if plain.keys() <= words and not any(
        isinstance(body, dict) and body.keys() & words for body in plain.values()
    ):
        lines = (line for key in plain for line in entry_text(text, (key,), stands_alone=True).split("\n"))
        return {"Pasted": "\n  ".join(["Pasted:", *lines])}, []
    if others := [key for key in plain if key in FILE_KEYS and key != "entities"]:
        raise UserError(f"only entities can be pasted, and the clipboard also has '{others[0]}'")
    keys = ("entities",) if [*plain] == ["entities"] else ()
    named = plain["entities"] if keys else plain
    if (
        not named
        or not isinstance(named, dict)
        or not all(isinstance(each, dict | None) for each in named.values())
    ):
        raise UserError("the clipboard holds no entities: each is a name, with its components below it")
    return {name: entry_text(text, (*keys, name), stands_alone=True) for name in named}, connections


def _check_name(text: str, live: LiveScene) -> None:
    """Goes by the text alone, before anything is loaded: even asking about a path can reach a network."""
    name = text.strip().replace("\\", "/")
    if _FILE_NAME.fullmatch(name):
        place = Path(os.path.normpath(live.file.parent / name))
        if not _is_known(place, live) or (is_elsewhere(name) and not Path(name).is_absolute()):
            raise _outside(text, live)


def _check_loaded(live: LiveScene, scene: Scene) -> None:
    """Catches what the text does not show, such as a link, or a model's own textures."""
    for file in scene.files:
        if not _is_known(file, live):
            raise _outside(str(file), live)


def _is_known(file: Path, live: LiveScene) -> bool:
    folders = live.folder, *(each.resolve() for each in live.project.loader.search)
    return file in live.preview.scene.files or any(map(file.is_relative_to, folders))


def _outside(name: str, live: LiveScene) -> UserError:
    return UserError(f"it names '{name}', which is outside {live.folder}. Copy that file there first")
