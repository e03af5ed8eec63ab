"""The scene editor. It works for any game, which adds its own tools through `Plugin.tools`."""
