"""What a player has unlocked, and how to earn the rest."""

from dataclasses import dataclass
from typing import Literal

from beanball.content import Content
from beanball.modes.run_file import TOUR, run_file
from beanball.shop.library import boss_rules, tour_items
from beanball.storage.collection import Collection
from beanball.storage.profile import Profile
from components.item import Feat
from components.tour import Talent
from rules.count import written
from rules.specs import BatterSpec

Kind = Literal["item", "batter", "rule", "stake"]


@dataclass(frozen=True)
class Collectible:
    """One thing in the collection."""

    kind: Kind
    id: str
    """A stake's is its number."""
    name: str
    blurb: str
    unlocked: bool
    found: bool
    """An item has been carried, or a rule met. A batter or a stake is found once it is unlocked."""
    how: str = ""
    """What earns it, if anything has to."""
    progress: tuple[int, int] = (0, 0)
    """The best so far, and what is needed."""
    won_at: int = 0
    """The highest stake won with it, or 0."""


class Unlocks:
    """A player's collection, as it stood when this was made. With no profile, everything is unlocked."""

    def __init__(self, content: Content, profile: Profile | None, run: str = TOUR) -> None:
        self._content, self._run, self._everything = content, run, profile is None
        self._saved = profile.collection.read() if profile else Collection()

    @property
    def items(self) -> list[Collectible]:
        saved = self._saved.items
        return [
            self._entry("item", name, item.name, item.blurb, item.unlock, saved.get(name))
            for name, item in tour_items(self._content).items()
        ]

    @property
    def batters(self) -> list[Collectible]:
        """Each batter's entry, in the menus' order."""
        return [self.batter(name) for name in self._content.batters.ids]

    def batter(self, name: str) -> Collectible:
        """One batter's entry. Its blurb is that of its talent, if it has one."""
        talent = talent_of(batter := self._content.batters.spec(name))
        blurb, feat = (talent.blurb, talent.unlock) if talent else (batter.blurb, None)
        return self._entry(
            "batter", batter.id, batter.name, blurb, feat, self._saved.batters.get(batter.id, 0)
        )

    @property
    def rules(self) -> list[Collectible]:
        return [
            self._entry("rule", name, rule.name, rule.blurb, None, self._saved.rules.get(name))
            for name, rule in boss_rules(self._content).items()
        ]

    @property
    def stakes(self) -> list[Collectible]:
        stakes, won = run_file(self._content, self._run).stakes, self._saved.stakes.get(self._run, 0)
        entries = []
        for number, stake in enumerate(stakes, start=1):
            unlocked = self._everything or number <= won + 1
            how = f"Win a Tour at stake {number - 1}." if number > 1 else ""
            progress, won_at = (min(won, number - 1), number - 1), number * (won >= number)
            entries.append(
                Collectible(
                    "stake", str(number), stake.name, stake.blurb, unlocked, unlocked, how, progress, won_at
                )
            )
        return entries

    def gained_since(self, before: "Unlocks") -> list[Collectible]:
        """What is unlocked now, and was not then."""
        now, then = ([*each.batters, *each.stakes, *each.items] for each in (self, before))
        return [entry for entry, old in zip(now, then, strict=True) if entry.unlocked and not old.unlocked]

    def _entry(
        self, kind: Kind, name: str, title: str, blurb: str, feat: Feat | None, won: int | None
    ) -> Collectible:
        needed, best = feat.at_least if feat else 0, self._saved.feats.get(f"{kind}/{name}", 0)
        unlocked, how = self._everything or best >= needed, feat.how if feat else ""
        found = unlocked and won is not None
        return Collectible(
            kind, name, title, blurb, unlocked, found, how, (min(best, needed), needed), won or 0
        )


def how_to_earn(entry: Collectible) -> str:
    best, needed = entry.progress
    return f"{entry.how} Your best: {written(best)}." if best and needed > 1 else entry.how


def talent_of(batter: BatterSpec) -> Talent | None:
    return next((each.values for each in batter.modifiers if isinstance(each.values, Talent)), None)
