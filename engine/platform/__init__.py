"""The window, the gamepads and the frame loop."""
