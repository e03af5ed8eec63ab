"""Signals of the show around a round. None of them changes a result."""

from engine.signals import Signal

firework_launched: Signal[None] = Signal("firework_launched", "A rocket leaves the ground.")
firework_burst: Signal[None] = Signal("firework_burst", "A rocket bursts.")
hit_stop: Signal[float] = Signal("hit_stop", "Contact holds the picture, for this many seconds.")
ball_taken: Signal[None] = Signal("ball_taken", "A fielder or a fan gets a mitt to a hit.")
