"""Tells a mod's parks from their variants."""

from collections.abc import Sequence

from beanball.content.content import Content


def originals(content: Content, parks: Sequence[str]) -> list[str]:
    """Leaves out each of some parks that extends another of them."""
    files = {park: content.parks.file(park).resolve() for park in parks}
    return [
        park
        for park in parks
        if not parks[1:] or not ({*files.values()} - {files[park]}) & {*content.parks.scene(park).files}
    ]
