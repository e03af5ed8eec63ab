"""The command line. Commands import what they need when they run, so the rest start fast."""

import gc
import os

# Modules and parks are many small objects that all stay. Python's default, 700, walks them over and over.
# It is set here, ahead of the command's imports, since those walks would be a fifteenth of a start.
gc.set_threshold(300_000)
# The game's arrays are too small for threads, and OpenBLAS's would spin on every core as NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
