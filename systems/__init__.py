"""One esper processor a file."""
