"""What the commands share: the global options, which are the typer context's `obj`, and the common flags."""

from typing import Annotated

import typer

from beanball.content import GlobalOptions

__all__ = ["GlobalOptions", "Json"]

Json = Annotated[bool, typer.Option("--json", help="Print one JSON value and nothing else.")]
