"""YAML scenes: reading, composing, checking and spawning."""
