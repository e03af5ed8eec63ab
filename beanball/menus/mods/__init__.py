"""The MODS page, and what it needs to judge a pack."""
