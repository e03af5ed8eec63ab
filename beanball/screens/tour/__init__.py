"""The pages that only a Tour has: its shop, its routes, its unlocks and the collection."""
