"""The shapes of a park's `Seating` and `Roof`. What is drawn and what is solid both come from here."""
