"""The ballpark card: the park, its special balls, the pitcher and the goal."""

from collections.abc import Sequence
from dataclasses import replace

from beanball.screens.flow_control import FlowControl
from beanball.screens.flow_page import FlowPage
from beanball.screens.words import about_ball, air_of, goal_of, pitches_of
from beanball.shop.equip import rule_of
from beanball.view.charts import spray_chart
from components.palette import ORANGE
from rules.count import written
from rules.specs import BallRoll
from rules.units import Units


class CardPage(FlowPage):
    """Introduces a round before its first pitch."""

    layout = "card"
    grace_s = 0.25

    def __init__(self, flow: FlowControl) -> None:
        super().__init__(flow)
        session, preferences = flow.session, self.app.preferences
        setup, units = session.setup, Units(preferences.metric)
        park, pitcher = setup.park, setup.pitcher
        self.say("Card/Caption", f"{session.caption}  -  {setup.difficulty.upper()}")
        self.say("Card/Park", park.name.upper())
        self.say("Card/Blurb", park.blurb)
        counts = rule.sectors if (rule := rule_of(setup)) and len(rule.sectors) == 1 else ()
        self.paint("Card/Map", lambda size: spray_chart(park, None, size, preferences, counts=counts))
        self.say("Card/Air", air_of(park, units))
        self._list("Card/Balls", park.balls)
        so_far = session.kind.tally.score if setup.goal.score else 0
        self.say("Card/Goal", goal_of(setup.goal) + f"  -  {written(so_far)} SO FAR" * bool(so_far))

        flow.pages.add_to_card(self)

        boss = session.is_boss and pitcher.id != park.pitcher
        self.say("Matchup/Role", "BOSS" if boss else "PITCHING", ORANGE if boss else None)
        self.say("Matchup/Name", pitcher.name.upper())
        self.say("Matchup/Blurb", pitcher.blurb)
        self.say("Matchup/Pitches", pitches_of(pitcher, self.flow.session.content.tuning, units))
        self._list("Matchup/Balls", pitcher.balls, "HIS OWN: ")

    def go_on(self) -> None:
        self.flow.back_to_play()

    def _list(self, where: str, rolls: Sequence[BallRoll], prefix: str = "") -> None:
        session = self.flow.session
        effects, odds = (
            session.content.effects,
            session.content.tuning.difficulty[session.game.difficulty].ball_odds,
        )
        for usual in rolls:
            roll = replace(usual, chance=min(usual.chance * odds, 1))
            about = about_ball(effects[roll.ball]) if len(rolls) == 1 else ""  # there is room for no more
            line = self.add(
                "ball-line", where, Text=f"{prefix}{roll.describe(effects)}. {about}".rstrip(". ") + "."
            )
            self.set_icon(line.find("Icon"), "ball", effects[roll.ball].tint)
