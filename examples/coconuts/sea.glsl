// Swell, with foam on its crests and round the island's shore.
uniform float swell = 0.15;
uniform float shore = 7.0;  // the island's radius
uniform vec3 shallows = vec3(0.35, 0.9, 0.85);

void vertex(inout Vertex v) {
    v.position.y += swell * sin(v.position.x * 0.5 + time * 1.4) * cos(v.position.z * 0.4 + time);
}

void surface(inout Surface s) {
    vec2 at = s.position.xz;
    float ripple = noise(at * 0.8 + time * 0.4), out_at_sea = length(at) - shore;
    float surf = 1.0 - smoothstep(0.0, 0.12, out_at_sea - 0.5 - 0.3 * sin(time * 1.5) - 0.5 * ripple);
    float crest = 1.0 - smoothstep(0.0, 0.04, abs(ripple - noise(at * 0.6 - time * 0.3)));
    s.color = mix(shallows, s.color, smoothstep(0.0, 9.0, out_at_sea));
    s.color = mix(s.color, vec3(1.0), max(surf, 0.5 * crest * (1.0 - smoothstep(10.0, 40.0, out_at_sea))));
}
