"""Timestamped input and named actions."""
