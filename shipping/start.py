"""Where both programs of a build begin."""

import sys
from pathlib import Path

from engine.audio.child import run_if_child

run_if_child()
if Path(sys.executable).stem.lower().endswith("console"):
    from beanball.cli.main import main
else:
    from beanball.cli.double_click import main
main()
