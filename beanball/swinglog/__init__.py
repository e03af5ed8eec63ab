"""The swing log: a CSV row for each pitch, and the chart that shows a player their habits."""
