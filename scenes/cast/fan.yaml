# The spectator who gets the ball, dressed to be found in a crowd.
extends: cast/fielder.yaml
params: {skin: "#ff9ec4", shirt: "#fffdf4", trim: "#e8503f"}
