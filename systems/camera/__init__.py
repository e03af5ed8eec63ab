"""Moves the live camera: still behind the plate, and from angles chosen for each hit."""

from systems.camera.system import CameraSystem

__all__ = ["CameraSystem"]
