"""Tools for scene authors."""
