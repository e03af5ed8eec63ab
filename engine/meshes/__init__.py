"""Turns `Mesh` components, and the models that they name, into geometry."""
