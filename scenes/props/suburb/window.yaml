# A framed window between shutters, 5.4 m wide.
params: {shutters: "#3f7fd6"}

Mesh: {size: [5.4, 3, 0.3], color: $shutters}
entities:
  Frame: {Mesh: {size: [3.2, 3.5, 0.6], color: "#fff6e4"}}
  Glass: {Mesh: {size: [2.5, 2.8, 0.9], color: "#5aa6d8", accent: "#ffffff", pattern: panels, pattern_size: 1.3, glow: 0.3}}
