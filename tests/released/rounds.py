"""Whole games, played through the first release's own doors and written down pitch by pitch.

`rounds.json` is what that release printed for `python tests/released/rounds.py`. It is never made again.
"""

import json
from pathlib import Path

from beanball.cli.options import GlobalOptions
from beanball.content import Content
from beanball.modes.autopilot import Autopilot, play_out
from beanball.modes.start import new_run, quick_derby

HERE = Path(__file__).parent
BOSSES = {
    "sandlot-field": "backyard-benny",
    "farmyard": "farmer-fitz",
    "windy-city-yard": "the-gale",
    "midnight-yard": "the-phantom",
    "moon-stadium": "the-alien",
    "quarry": "rocky-fava",
    "frozen-pond": "snow-pea",
    "volcano": "chili-bean",
}
GAMES = {
    **{
        park: ("good", {"park": park, "pitcher": boss, "difficulty": "hard", "pitches": 24, "seed": seed})
        for seed, (park, boss) in enumerate(BOSSES.items())
    },
    "forced": ("casual", {"pitcher": "the-gale", "forced_ball": "sticky", "batter": "pinto", "seed": 8}),
    "mod": ("good", {"park": "dockside", "batter": "butter-bean", "pitches": 30, "seed": 9}),
    "run": ("good", {"batter": "baked-bean", "seed": 10}),
    "hard-run": ("pro", {"batter": "string-bean", "difficulty": "hard", "seed": 11}),
}


def content_for(game):
    return Content(GlobalOptions(mods=(HERE / "mod",) if game == "mod" else ()))


def play(game, content, fps=None):
    skill, choices = GAMES[game]
    session = (new_run if game.endswith("run") else quick_derby)(content, None, **choices)
    play_out(session, Autopilot(content, skill), fps)
    return session.replay()


def written(replay):
    lines = [f"rules {replay.rules}"]
    for each in replay.rounds:
        lines.append(f"{each.park} {each.pitcher} bought {' '.join(each.bought)}")
        lines += map(_line, each.pitches)
    return [*lines, f"score {replay.result.score} coins {replay.result.coins} won {replay.result.won}"]


def _line(pitch):
    words = [pitch.number, pitch.kind, pitch.pitcher_ball, pitch.park_ball, pitch.mph, *pitch.target]
    if swing := pitch.swing:
        words += [swing.pressed, *swing.aim]
    if hit := pitch.hit:
        words += [f"{value:.1f}" for value in (hit.mph, hit.launch, hit.direction, hit.distance)]
    words += [pitch.result, pitch.cost, pitch.home_runs, pitch.score, sum(n for _, n in pitch.payments)]
    return " ".join(str(word) for word in words if word is not None)


if __name__ == "__main__":
    print(json.dumps({game: written(play(game, content_for(game))) for game in GAMES}, indent=0))
