"""The systems that fill in scenes/hud.yaml. Each shows and hides its own part, and none names a ball."""
