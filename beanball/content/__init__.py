"""Everything that the game is made of: its tuning, balls, parks, batters and pitchers, mods included."""

from beanball.content.catalogue import Catalogue, Lineup, Titles, choose
from beanball.content.content import Content
from beanball.content.options import GlobalOptions
from beanball.mods.folders import SCENES

__all__ = ["SCENES", "Catalogue", "Content", "GlobalOptions", "Lineup", "Titles", "choose"]
