"""Built-in YAML: parks, props, characters, screens, sounds and tuning."""
