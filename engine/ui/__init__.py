"""Screen-space widgets: layout, text, painting and focus."""
