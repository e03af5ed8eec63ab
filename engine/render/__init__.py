"""The OpenGL renderer. Only this package and engine.platform touch GL."""

GL_VERSION = 330
