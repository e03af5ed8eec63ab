"""Wording that the screens and the command line share."""

from collections.abc import Iterable

from beanball.replay.file import Unranked


def counted(count: int, noun: str, plural: str = "") -> str:
    """Such as "1 coin" or "3 OUTS"."""
    plural = plural or noun + ("S" if noun.isupper() else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def reasons(unranked: Iterable[Unranked]) -> str:
    return "; ".join(why.reason for why in unranked)
