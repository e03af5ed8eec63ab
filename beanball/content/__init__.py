"""Everything that the game is made of: its tuning, balls, parks, batters and pitchers, mods included."""

from beanball.content.catalogue import Catalogue, Lineup, choose
from beanball.content.content import Content
from beanball.content.mods import SCENES
from beanball.content.options import GlobalOptions

__all__ = ["SCENES", "Catalogue", "Content", "GlobalOptions", "Lineup", "choose"]
