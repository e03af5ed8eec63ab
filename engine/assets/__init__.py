"""The pictures, models and fonts that a scene may name."""
