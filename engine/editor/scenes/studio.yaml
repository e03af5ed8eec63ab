# The floor and the light that the editor shows a prop or a character in.
Environment: {sky: "#5f86d0", horizon: "#c5d3ee", sun_angle: 205, sun_height: 50, sun_glare: 0, haze: 2500}
Mesh: {shape: disc, size: 6000, color: "#97a4cb", accent: "#8b98c1", pattern: checks, shadow: false}
