# What a park's colliders may be made of. A mod's own surfaces.yaml adds to these, or changes them.
#   bounce  the share of a ball's speed into the surface that comes back out
#   grip    the share of its speed along the surface that it keeps
#   sound   a recipe in sounds/
#   splash  makes it a liquid, which a ball sinks into: a scene in splashes/
wood:    {bounce: 0.38, grip: 0.7,  sound: hit-wood}
metal:   {bounce: 0.5,  grip: 0.85, sound: hit-metal}
stone:   {bounce: 0.45, grip: 0.75, sound: hit-stone}
glass:   {bounce: 0.12, grip: 0.5,  sound: hit-glass}
ice:     {bounce: 0.42, grip: 0.95, sound: hit-ice}
rubber:  {bounce: 0.8,  grip: 0.7,  sound: hit-rubber}
bell:    {bounce: 0.35, grip: 0.8,  sound: hit-bell}
seats:   {bounce: 0.22, grip: 0.35, sound: hit-seats}
leaves:  {bounce: 0.08, grip: 0.25, sound: hit-leaves}
soft:    {bounce: 0.1,  grip: 0.3,  sound: hit-soft}     # snow, hay, cloth, fur
water:   {bounce: 0,    grip: 0.05, sound: hit-water, splash: water}
lava:    {bounce: 0,    grip: 0.05, sound: hit-lava, splash: lava}
