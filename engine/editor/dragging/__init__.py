"""Handles, and the drags that move, turn, scale and select entities."""
