// A spectator is drawn on one quad: a body, hands, a face and perhaps a cap.
#include "frame.glsl"

in vec2 at;
flat in vec4 skin;
flat in vec3 cap;
flat in vec2 air;

out vec4 result;

void main() {
    float pixel = fwidth(at.x);
    vec2 mirrored = vec2(abs(at.x), at.y);
    float body = distance(at, vec2(0.0, clamp(at.y, 0.27, 0.72))) - 0.28;
    float hand = distance(mirrored, mix(vec2(0.29, 0.33), vec2(0.37, 0.93), air.y)) - 0.08;
    if (min(body, hand) > 0.0) discard;

    float eye_edge = length((mirrored - vec2(0.095, 0.67)) * vec2(1.0, 0.7)) - 0.036;
    float mouth = max(distance(at, vec2(0.0, 0.56)) - 0.055 - 0.05 * air.y, at.y - 0.55);
    float ink = clamp(0.5 - min(eye_edge, mouth) / pixel, 0.0, 1.0);
    vec3 color = at.y > 0.8 && body < hand && fract(skin.a * 13.0) < 0.65 ? cap : skin.rgb;
    color *= (0.72 + 0.28 * smoothstep(0.0, 0.6, at.y)) * (1.0 - 0.25 * smoothstep(-0.09, 0.0, min(body, hand)));
    result = vec4(mix(mix(color, vec3(0.12, 0.08, 0.12), ink), horizon_color, air.x), 1.0);
}
