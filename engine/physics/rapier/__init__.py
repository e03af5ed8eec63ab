"""The simulation, on the Rapier library. Only `engine.physics.system` imports it, when it is first needed."""
