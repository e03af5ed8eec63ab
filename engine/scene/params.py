"""Params: the values that a file leaves for its users to choose."""

from collections.abc import Mapping, Sequence

from engine.errors import unknown
from engine.scene.description import Description
from engine.scene.limits import check_limits
from engine.scene.loading import Loading
from engine.scene.source import Origin, Value

Setting = tuple[str, Value, Origin]
"""A param's name, its value, and where the name was written."""


def bind(loading: Loading, files: Sequence[Description], settings: Sequence[Setting]) -> list[Description]:
    """Fills in the params of a file and the files that it extends, which come first."""
    values: dict[str, Value] = {}
    for index, (body, chain, _) in enumerate(files):
        if (declared := body.fields.get("params")) is None:
            continue
        for name, default in loading.mapping(declared, "params", chain).items():
            # An extending file may declare a param of its own, but one that it never uses is a slip.
            if index and name not in values and not any(name in each.body.params for each in files[index:]):
                loading.report(declared.keys[name], unknown("param", name, values), chain)
            else:
                values[name] = default
    for name, value, origin in settings:
        if name in values:
            values[name] = value
        else:
            loading.report(origin, unknown("param", name, values), files[-1].chain)
    ready = {name: value for name, value in values.items() if not value.params}
    for name, value in values.items():
        if value.params:
            ready[name] = _fill(loading, value, ready, files[-1])
    return [file._replace(body=_fill(loading, file.body, ready, file)) for file in files]


def _fill(loading: Loading, value: Value, params: Mapping[str, Value], file: Description) -> Value:
    if not value.params:
        return value
    if isinstance(value.data, str):
        name = value.data[1:]
        if name in params:
            return params[name]
        if not name.startswith("$"):
            message = f"{unknown('param', name, params)} For the text itself, write ${value.data}."
            loading.report(value.origin, message, file.chain)
            loading.silence(value.origin)
        return Value.of(name, value.origin)
    if isinstance(value.data, list):
        filled = Value([_fill(loading, part, params, file) for part in value.data], value.origin)
    else:
        fields = {key: _fill(loading, part, params, file) for key, part in value.fields.items()}
        filled = Value(fields, value.origin, value.keys)
    check_limits(filled)
    return filled
