"""Builds a download: a zipped folder that runs with no Python installed."""
