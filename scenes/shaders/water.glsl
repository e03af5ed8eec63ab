// Rippling water with bright crests, on any level mesh. The mesh's `color` is the water's.
uniform vec3 crest = vec3(0.85, 0.97, 1.0);
uniform float ripple = 4.0;  // metres from one to the next
uniform float speed = 1.0;

void surface(inout Surface s) {
    vec2 at = s.position.xz / ripple;
    float drift = time * speed * 0.3;
    float first = noise(at + vec2(drift, drift * 0.4)), second = noise(at * 1.3 + vec2(7.0 - drift * 0.6, drift));
    // Lines finer than a pixel would sparkle, so they fade with the distance.
    float near = 1.0 - smoothstep(0.1, 0.7, length(fwidth(at)));
    float line = 1.0 - smoothstep(0.02, 0.09, abs(first - second));
    float grazing = pow(1.0 - abs(s.to_eye.y), 4.0);
    s.color = mix(s.color * (0.86 + 0.28 * first), crest, 0.6 * line * near + 0.22 * grazing);
}
