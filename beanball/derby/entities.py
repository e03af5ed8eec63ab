"""A round's entities: spawned from its setup, and read back whenever the rules need to know what plays."""

from copy import copy
from dataclasses import fields, replace
from typing import Any, ClassVar, NamedTuple, TypeVar

from beanball.content import Catalogue, Content
from beanball.content.parts import Parts
from beanball.content.specs import BALLPARK, BATTER, PITCHER, batter_spec, park_spec, pitcher_spec
from beanball.derby.edits import write_batter, write_park, write_pitcher
from beanball.shop.equip import components_of, items_of, rule_of, with_item_stats
from components.balls import SpecialBall
from components.item import ITEMS
from components.tour import RULE
from engine import Component, Node, World
from rules.effects import Effect, Modifier
from rules.setup import RoundSetup
from rules.specs import BatterSpec, ParkSpec, PitcherSpec

S = TypeVar("S", ParkSpec, PitcherSpec, BatterSpec)


class Reading(NamedTuple):
    """A snapshot of the rules that a round's entities state."""

    park: ParkSpec
    pitcher: PitcherSpec
    batter: BatterSpec


class OnTheBall(NamedTuple):
    """A snapshot of the rules that the ball's entity states."""

    balls: tuple[Effect, ...]
    modifiers: tuple[Modifier, ...]


class Playing(Component):
    """The entities that decide a round's pitches. It lives on the world's root."""

    authored: ClassVar[bool] = False

    content: Content
    park: Parts
    pitcher: Parts
    batter: Parts
    ball: Parts
    last: Reading | None = None
    """The reading that the round's setup agrees with."""

    def read(self) -> Reading:
        """Reads the round's rules from its entities.

        Raises UserError if the entities cannot be played as they are.
        """
        return Reading(park_spec(self.park), pitcher_spec(self.pitcher), batter_spec(self.batter))

    def read_ball(self) -> OnTheBall:
        frozen = self.ball.modifiers()
        balls = (each for each in frozen if isinstance(each.values, SpecialBall))
        others = (each for each in frozen if not isinstance(each.values, SpecialBall))
        return OnTheBall(tuple(self.content.rulebook.as_effect(each.hooks) for each in balls), tuple(others))

    def updated(self, setup: RoundSetup) -> RoundSetup:
        """The setup, with whatever has changed in the entities since they were last read."""
        before, now = self.last, self.read()
        self.last = now
        if before is None or now == before:
            return setup
        park, pitcher = (
            _changed(setup.park, before.park, now.park),
            _changed(setup.pitcher, before.pitcher, now.pitcher),
        )
        setup = replace(setup, park=park, pitcher=pitcher)
        if now.batter == before.batter:
            return setup
        bare = with_item_stats(setup, items_of(setup), sign=-1)
        bare = replace(bare, batter=_changed(bare.batter, before.batter, now.batter))
        return with_item_stats(bare, items_of(bare))

    def write(self, setup: RoundSetup) -> None:
        """Makes the entities say what a setup does, where a program has given it values of its own."""
        now = self.read()
        write_park(self.park.root, now.park, setup.park)
        write_pitcher(self.pitcher.root, now.pitcher, setup.pitcher)
        write_batter(self.batter.root, now.batter, with_item_stats(setup, items_of(setup), sign=-1).batter)
        for root, name in ((self.batter.root, ITEMS), (self.pitcher.root, RULE)):
            if name in root.children:
                root.children[name].remove()
        world = self.batter.root.world
        holder = world.spawn(ITEMS, parent=self.batter.root)
        for slot, item in enumerate(items_of(setup), 1):
            world.spawn(str(slot), *map(copy, components_of(item)), parent=holder)
        if rule := rule_of(setup):
            world.spawn(RULE, *map(copy, components_of(rule)), parent=self.pitcher.root)
        self.last = self.read()


def spawn_playing(content: Content, setup: RoundSetup, world: World, ball: Node) -> Playing:
    """Spawns the park's playing parts, the pitcher, the batter and the items, with nothing to draw."""

    def spawn(catalogue: Catalogue[Any], spec: S, name: str) -> Parts:
        # A mod's system may look for any entity, and must find the same with a window and without.
        whole = bool(content.code.systems) and name == BALLPARK
        return Parts.spawn(content.rulebook, catalogue.source_of(spec), world, name, whole)

    playing = Playing(
        content=content,
        park=spawn(content.parks, setup.park, BALLPARK),
        pitcher=spawn(content.pitchers, setup.pitcher, PITCHER),
        batter=spawn(content.batters, setup.batter, BATTER),
        ball=Parts(content.rulebook, ball),
    )
    playing.write(setup)
    return world.root.add(playing)


def _changed(spec: S, before: S, now: S) -> S:
    names = (each.name for each in fields(now) if getattr(before, each.name) != getattr(now, each.name))
    return replace(spec, **{name: getattr(now, name) for name in names})
