"""The drills' pages."""
