"""What a park and a round look like. Nothing here changes a result."""
