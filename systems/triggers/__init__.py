"""What items, boss rules and talents do. All three are lists of triggers, applied in one way."""

from systems.triggers.boss import BossRuleSystem, RisingWallSystem
from systems.triggers.system import ItemSystem, TalentSystem
from systems.triggers.tricks import TrickSystem

__all__ = ["BossRuleSystem", "ItemSystem", "RisingWallSystem", "TalentSystem", "TrickSystem"]
