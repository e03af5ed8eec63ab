"""The window, the gamepads and the frame loop."""

import os

from engine.platform.linux import choose_glfw

choose_glfw(os.environ)  # here, because it must come before any module of this package imports GLFW
