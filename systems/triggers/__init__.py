"""What the Tour's items, boss rules and talents do. All three are lists of triggers, applied in one way."""

from systems.triggers.boss import BossRuleSystem, RisingWallSystem
from systems.triggers.system import TalentSystem, TourItemSystem

__all__ = ["BossRuleSystem", "RisingWallSystem", "TalentSystem", "TourItemSystem"]
