"""What sounds are called: an id for a file in a `sounds` folder, or the path of a recording."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo

from engine.audio.clip import RECORDINGS, is_recording
from engine.errors import UserError, unknown
from engine.files.paths import YAML
from engine.scene.files import locate, refuse_if_garbled
from engine.scene.source import Text
from engine.values import Id, one_of, to_id

_thorough = ContextVar("thorough", default=False)


def sounds_in(folder: Path) -> dict[str, Path]:
    """Finds a folder's sounds by id, which is the file's stem.

    A YAML file wins over a recording of the same name.
    """
    found = sorted(folder.glob("[!._]*"), key=lambda file: (file.suffix.lower() in YAML, file))
    return {to_id(file.stem): file for file in found if file.suffix.lower() in YAML + RECORDINGS}


def recordings_among(files: Iterable[Path], known: Collection[str] = ()) -> list[str]:
    """The mixer's names for the recordings that a scene uses. `known` is the vocabulary's sounds."""
    ids = {file: name for name, file in known.items()} if isinstance(known, Mapping) else {}
    return [ids.get(file, str(file)) for file in files if is_recording(file)]


@contextmanager
def decoding_in_full() -> Iterator[None]:
    """Makes scenes loaded within it decode their recordings to the end, however long that takes."""
    token = _thorough.set(True)
    try:
        yield
    finally:
        _thorough.reset(token)


def checked_recording(file: Path) -> Path:
    """Validates a sound file for a field. Raises ValueError if it can't be played."""
    from engine.audio.decoding import length_of

    try:
        length_of(file, _thorough.get())
    except UserError as error:
        raise ValueError(str(error)) from None
    return file


def _sound(text: Any, info: ValidationInfo) -> Any:
    if not isinstance(text, Text) or info.context is None:
        return text if isinstance(text, str) and is_recording(text) else to_id(text)
    known, name = info.context["names"].get("sound"), to_id(text)
    files = known if isinstance(known, Mapping) else {}
    if name not in (known or ()) and Path(name).suffix:
        try:
            return str(checked_recording(_recording(locate(text, info))))
        except ValueError:
            # `coin.ogg` may well be written for `coin`.
            name = to_id(Path(text).stem)
            if name not in files or to_id(files[name].name) != to_id(text):
                raise
    if known is not None and name not in known:
        refuse_if_garbled(text, text.origin.file)
        raise ValueError(unknown("sound", name, known))
    # Another mod's broken recording costs only that sound, and not this scene.
    file = files.get(name)
    if file and is_recording(file) and text.origin.file.is_relative_to(file.parent.parent.resolve()):
        info.context["files"].used[file] = None
        checked_recording(file)
    return name


def _recording(file: Path) -> Path:
    if not is_recording(file):
        raise ValueError(f"'{file.name}' is not one of {', '.join(RECORDINGS)}; name a recipe by its id")
    return file


_File = Annotated[str, Field(title="sound file", json_schema_extra={"pattern": r"\.\w+$"})]
SoundName = Annotated[
    str, BeforeValidator(_sound, json_schema_input_type=Annotated[Id, one_of("sound")] | _File)
]
"""A sound's id, or a recording beside the scene. The field gets what a mixer calls it."""
