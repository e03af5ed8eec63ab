"""Throws false balls with the real one."""

from collections.abc import Sequence

from components.decoys import Decoys
from rules.decoys import Decoy, ring_of_decoys
from rules.pitch import Throw
from systems import HookSystem


class DecoysSystem(HookSystem[Decoys]):
    """Hides the real ball in a ring of a `Decoys` component's false ones."""

    def decoys(self, throw: Throw) -> Sequence[Decoy]:
        context = self.context
        spread = context.round.tuning.pitching.decoys.spread
        return ring_of_decoys(self.component.count, spread, context.seed, context.pitch)
