"""`python -m shipping` builds the derby's download for this platform, in `dist/`."""

import sys
from pathlib import Path

from beanball.app.icon import icon_picture
from engine import UserError
from engine.shipping.product import PLATFORM, ROOT, VERSION, Product
from engine.shipping.tools import check_tools

ZIP = ROOT / "dist" / f"Beanball-{VERSION}-{PLATFORM}.zip"


def main() -> None:
    check_tools()
    from engine.shipping.build import build  # only now: it imports a library that comes with PyInstaller

    start, readme = (Path(__file__).with_name(name).read_text("utf-8") for name in ("start.py", "README.txt"))
    readme = readme.format(version=VERSION)
    build(
        Product("Beanball", start, readme, version=VERSION, icon=icon_picture(), console="beanball-console"),
        ZIP,
    )


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
