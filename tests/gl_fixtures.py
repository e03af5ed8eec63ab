"""Offscreen GL for tests."""

import numpy as np
import pytest

from engine.errors import UserError
from engine.render.offscreen import Offscreen
from engine.render.quality import QUALITIES


class Photographer:
    def __init__(self, screen):
        self.screen, self.size = screen, screen.size

    def of_world(self, world, view):
        self.screen.renderer.draw(world, view, self.screen.target)
        return self._pixels()

    def of_round(self, derby_view):
        derby_view.draw(self.screen.renderer, self.screen.target)
        return self._pixels()

    def _pixels(self):
        assert self.screen.renderer.gl.error == "GL_NO_ERROR"
        return np.asarray(self.screen.image(), float) / 255


@pytest.fixture
def photographer(missing):
    """Call it with a size and a quality. Only the latest one made can be used."""
    screens = []

    def make(size=(320, 180), quality="low"):
        while screens:
            screens.pop().release()
        try:
            screens.append(Offscreen(size, QUALITIES[quality]))
        except UserError as error:
            missing(str(error))
        return Photographer(screens[0])

    yield make
    while screens:
        screens.pop().release()
