"""`python -m benchmarks [NAME...]`. Run it on a quiet machine."""

import sys

from benchmarks._table import main
from engine.errors import UserError

try:
    main(sys.argv[1:])
except UserError as error:
    sys.exit(str(error))
