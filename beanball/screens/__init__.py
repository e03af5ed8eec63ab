"""The screens that every kind of game shares, and the kit that pages are made of."""
