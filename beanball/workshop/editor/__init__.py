"""The editor of parks, props and characters. `screen.py` takes the input, and `bench.py` acts on it."""
