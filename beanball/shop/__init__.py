"""The shop: what it stocks, what one visit offers, and what buying does to a round."""
