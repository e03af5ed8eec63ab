"""The run's items: what `scenes/shop.yaml` may say, and what that does to a round."""
