"""Reading the tuning files, with the values that `--set` overrides."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_type_hints

from pydantic import TypeAdapter, ValidationError

from components.balls import SpecialBall
from engine import Origin, SceneLoader, UserError, place_of, to_id, unknown
from engine.scene.reader import parse
from engine.scene.source import Value
from engine.scene.validation import validate
from rules.tuning import Tuning

Overrides = Mapping[str, Mapping[str, str]]
"""For each table, such as `batting` or `balls.ID`, its keys and their new values as text."""

_TABLES: dict[str, Any] = get_type_hints(Tuning, include_extras=True)
_TABLES.pop("__pydantic_config__")


def parse_overrides(settings: Sequence[str], balls: Collection[str]) -> Overrides:
    """Sorts `KEY=VALUE` texts by table. Raises UserError."""
    overrides: dict[str, dict[str, str]] = {}
    for setting in settings:
        path, _, text = (part.strip() for part in setting.partition("="))
        table, _, key = path.lower().partition(".")
        if table not in (*_TABLES, "balls"):
            raise UserError(f"--set {setting}: {unknown('tuning table', table, (*_TABLES, 'balls'))}")
        if table == "balls" and key:
            ball, _, key = key.partition(".")
            if to_id(ball) not in balls:
                raise UserError(f"--set {setting}: {unknown('ball', ball, balls)}")
            table = f"balls.{to_id(ball)}"
        if not key or not text:
            raise UserError(f"--set {setting}: write a key and a value, such as batting.lift_power=1")
        overrides.setdefault(table, {})[key.replace("-", "_")] = text
    return overrides


def load_tuning(loader: SceneLoader, overrides: Overrides) -> Tuning:
    return Tuning(
        **{
            table: loader.load_data(f"tuning/{table}.yaml", kind, overrides.get(table))
            for table, kind in _TABLES.items()
        }
    )


def tuned_ball(ball: SpecialBall, overrides: Mapping[str, str]) -> SpecialBall:
    """A ball's component with some defaults replaced. Raises UserError for a bad value, new or default."""
    kind = type(ball)
    if overrides:
        source = Path(f"override {' '.join(map('='.join, overrides.items()))}")
        fields = {
            key: parse(f"value: {text}", source).root.fields["value"].plain() or text
            for key, text in overrides.items()
        }
        ball = validate(Value.of(fields, Origin(source)), kind, {})
    shared = {name: value for name, value in asdict(ball).items() if name in SpecialBall.__annotations__}
    try:
        vars(ball).update(vars(_SHARED.validate_python(shared)))
    except ValidationError as error:
        problem = error.errors()[0]
        raise UserError(f"{place_of(kind)}: {kind.__name__}.{problem['loc'][0]}: {problem['msg']}") from None
    return ball


_SHARED = TypeAdapter(SpecialBall)
