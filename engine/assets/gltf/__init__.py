"""Reads glTF 2.0 models. Only a scene that names one imports this."""
