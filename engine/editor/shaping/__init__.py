"""The tools that reshape the selection: grips, repeats, keyframes and the brush."""
