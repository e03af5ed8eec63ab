"""Drills: short challenges for medals."""
