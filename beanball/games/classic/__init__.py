"""Classic: a fixed list of rounds, with a shop between them."""
