"""The ways to play, as state machines that need no window. `session.Session` is what they share."""
