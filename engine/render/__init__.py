"""The OpenGL renderer. Only this package and engine.platform touch GL."""
