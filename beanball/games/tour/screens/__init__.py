"""The Tour's pages."""
