"""The entry point of both programs of a build."""

import sys
from pathlib import Path

from engine.audio.subprocesses import run_if_child

run_if_child()
if Path(sys.executable).stem.lower().endswith("console"):
    from beanball.cli.main import main
else:
    from beanball.cli.double_click import main
main()
