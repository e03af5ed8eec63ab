from components.balls.money import Money
from rules.play import Award, Play, Result
from systems.balls import BallSystem


class MoneyBonusSystem(BallSystem[Money]):
    """Pays the bonus."""

    def outcome(self, play: Play) -> Award:
        if play.result is Result.HOME_RUN:
            return play.award.paying(f"{self.ball.label} BALL", self.ball.coins)
        return play.award
