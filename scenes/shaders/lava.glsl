// Creeping lava, with dark crust and bright veins. The mesh's `color` is that of the melt between them.
uniform vec3 hot = vec3(1.0, 0.84, 0.25);
uniform vec3 crust = vec3(0.36, 0.1, 0.12);
uniform float raft = 7.0;  // metres across a piece of crust
uniform float speed = 1.0;

void surface(inout Surface s) {
    float flow = time * speed;
    vec2 at = (s.position.xz + vec2(flow * 0.5, s.position.y * 1.5 + flow * 0.9)) / raft;
    float heat = noise(at + 0.9 * noise(at * 2.1 - flow * 0.17));
    float cooled = 1.0 - smoothstep(0.17, 0.24, heat);
    s.color = mix(mix(s.color, hot, smoothstep(0.55, 0.8, heat)) * max(s.glow, 1.0), crust * 0.96, cooled);
    s.glow = 1.0;  // a constant, so that the compiler can leave out all the lighting
}
