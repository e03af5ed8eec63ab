"""Builds a park's wall, solids and stadium from its scene."""
