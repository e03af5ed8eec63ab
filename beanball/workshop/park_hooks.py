"""The hooks of a park's toys and a mod's parts, for the tools that fly hits without a round."""

from beanball.content import Content
from rules.context import Context, RoundTerms
from rules.effects import AnyHooks
from rules.play import Goal
from rules.specs import ParkSpec


def park_hooks(content: Content, park: ParkSpec) -> list[AnyHooks]:
    """Lists the park's hooks as they are for the default batter's first pitch."""
    terms = RoundTerms(park, content.batters.spec(), Goal(), content.tuning)
    return [each.hooks.with_context(Context(id=each.id, terms=terms)) for each in park.modifiers]
