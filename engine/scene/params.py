"""Params: the values that a file leaves for its users to choose."""

from collections.abc import Mapping, Sequence

from engine.errors import unknown
from engine.scene.layer import Layer
from engine.scene.reader import check_limits
from engine.scene.session import Session
from engine.scene.source import Origin, Value

Setting = tuple[str, Value, Origin]
"""A param's name, its value, and where the name was written."""


def bind(session: Session, files: Sequence[Layer], settings: Sequence[Setting]) -> list[Layer]:
    """Fills in the params of a file and the files that it extends, which come first."""
    values: dict[str, Value] = {}
    for index, (body, chain, _) in enumerate(files):
        if (declared := body.fields.get("params")) is None:
            continue
        for name, default in session.mapping(declared, "params", chain).items():
            # An extending file may declare a param of its own, but one that it never uses is a slip.
            if index and name not in values and not any(name in each.body.params for each in files[index:]):
                session.report(declared.keys[name], unknown("param", name, values), chain)
            else:
                values[name] = default
    for name, value, origin in settings:
        if name in values:
            values[name] = value
        else:
            session.report(origin, unknown("param", name, values), files[-1].chain)
    ready = {name: value for name, value in values.items() if not value.params}
    for name, value in values.items():
        if value.params:
            ready[name] = _fill(session, value, ready, files[-1])
    return [file._replace(body=_fill(session, file.body, ready, file)) for file in files]


def _fill(session: Session, value: Value, params: Mapping[str, Value], file: Layer) -> Value:
    if not value.params:
        return value
    if isinstance(value.data, str):
        name = value.data[1:]
        if name in params:
            return params[name]
        if not name.startswith("$"):
            message = f"{unknown('param', name, params)} For the text itself, write ${value.data}."
            session.report(value.origin, message, file.chain)
            session.silence(value.origin)
        return Value.of(name, value.origin)
    if isinstance(value.data, list):
        filled = Value([_fill(session, part, params, file) for part in value.data], value.origin)
    else:
        fields = {key: _fill(session, part, params, file) for key, part in value.fields.items()}
        filled = Value(fields, value.origin, value.keys)
    check_limits(filled)
    return filled
