"""The swing log: a CSV row for each pitch, and the habits that the rows add up to."""
