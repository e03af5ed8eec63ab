"""Mods and packs: finding, unpacking and installing them, and loading their Python."""
