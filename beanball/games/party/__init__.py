"""The party and the duel: players take turns."""
