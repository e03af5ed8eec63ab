"""Plain typed data, which is also the scene schema."""
