from random import Random

from components.hit_flight import HitFlight


def random_hits(seed, count):
    luck = Random(seed)
    return [(luck.uniform(45, 125), luck.uniform(-8, 55), luck.uniform(-52, 52)) for _ in range(count)]


def play_to(derby, since, step=0.1):
    """On to an instant of the flight."""
    while (left := derby.ball[HitFlight].start + since - derby.at_bat.picture_time) > 1e-9:
        derby.step(min(left, step))
