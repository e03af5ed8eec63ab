# A raised bed, 9 m by 4 m, of flowers or vegetables.
params: {crop: "#ff8fb0"}

Mesh: {size: [9, 1, 4], color: "#a9713d", pattern: siding, pattern_size: 1}
entities:
  Plants: {Transform: {position: [0, 0.5, 0]}, Mesh: {size: [8.4, 1.6, 3.4], round: 0.6, color: "#3f9a45", accent: $crop, pattern: dots, pattern_size: 0.9, accent_glow: 0.7, segments: 4}}
