"""The command line. Commands import what they need when they run, so the rest start fast."""

import gc

# Modules and parks are many small objects that all stay. Python's default, 700, walks them over and over.
# It is set here, ahead of the command's imports, since those walks would be a fifteenth of a start.
gc.set_threshold(300_000)
