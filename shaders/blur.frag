// A tent filter. Bloom runs it down a chain of smaller pictures and back up.
uniform sampler2D source;
uniform float threshold;

in vec2 uv;
out vec4 result;

void main() {
    vec2 texel = 1.0 / vec2(textureSize(source, 0));
    vec3 total = vec3(0.0);
    for (int tap = 0; tap < 4; tap++) {
        vec3 color = texture(source, uv + (vec2(tap & 1, tap >> 1) * 2.0 - 1.0) * texel).rgb;
        float peak = max(color.r, max(color.g, color.b));
        total += color * max(peak - threshold, 0.0) / max(peak, 1e-4);
    }
    result = vec4(total * 0.25, 0.0);
}
