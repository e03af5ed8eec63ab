# A hit in the air and on the ground. v is the ball's speed through the air.
gravity: 9.81
air: 0.017576              # per metre; drag = air x Cd x v^2 and lift = air x Cl x v^2

# Cd = max(least_drag, drag - drag_per_mph x (mph - drag_mph))
drag: 0.362
drag_per_mph: 0.00213
drag_mph: 100
least_drag: 0.30

# Cl = S / (lift[0] x S + lift[1]), where S = spin_radius x spin / v
lift: [2.32, 0.4]
spin_radius: 0.0369
rpm_per_degree: 100        # backspin for each degree of launch
spinless_launch: 10.8      # above this

curve_drag: 0.25           # the share of the curve that also pulls the ball back
step_s: 0.05
limit_s: 30                # a flight and its roll end by now
tee_height: 0.9            # where a hit starts when there is no pitch

ground_bounce: 0.45        # share of the falling speed that comes back up
ground_grip: 0.72          # share of the level speed that a bounce keeps
wall_bounce: 0.3
roll_below: 1.2            # m/s upward; a softer bounce becomes a roll
roll_friction: 6           # m/s^2
