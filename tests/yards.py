"""Small parks with solids in them, for tests."""

from textwrap import dedent, indent

from rules.flight import fly
from rules.swing import Hit
from tests.rounds import CONTENT, TUNING

_BARE = """\
extends: parks/base.yaml
remove: [Trees, Stands, Scoreboard, Hills, Clouds{poles}]
entities:
"""


def yard_file(folder, entities, name="yard", poles=False, more=""):
    """A plain park with these entities. The first is on line 4."""
    file = folder / f"{name}.yaml"
    head = _BARE.format(poles="" if poles else ", Poles")
    file.write_text(head + indent(dedent(entities).strip("\n"), "  ") + "\n" + more, "utf-8")
    return file


def yard(folder, entities, **options):
    return CONTENT.parks.spec(yard_file(folder, entities, f"yard-{len(list(folder.iterdir()))}", **options))


def flown(park, mph, launch, direction=0, **extra):
    return fly(Hit(TUNING.flight.tee, mph, launch, direction, **extra), park, TUNING.flight)
