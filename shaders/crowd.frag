// A spectator is drawn on one quad: a body, hands, a face and perhaps a cap.
#include "frame.glsl"

in vec2 at;
flat in vec4 skin;
flat in vec4 cap;  // its colour, and the haze
flat in vec3 mood;  // how much this one cheers, holds its breath, and mourns

out vec4 result;

void main() {
    float pixel = fwidth(at.x);
    float cheering = mood.x, tense = mood.y, sad = mood.z;
    vec2 mirrored = vec2(abs(at.x), at.y);

    // Hands go up for a cheer and to the cheeks in suspense. In gloom they hang, or hold the head.
    vec2 held = mix(vec2(0.29, 0.33), vec2(0.37, 0.93), cheering);
    held = mix(held, vec2(0.19, 0.5), tense);
    held = mix(held, fract(skin.a * 29.0) < 0.45 ? vec2(0.26, 0.87) : vec2(0.3, 0.2), sad);
    float body = distance(at, vec2(0.0, clamp(at.y, 0.27, 0.72))) - 0.28;
    float hand = distance(mirrored, held) - 0.08;
    if (min(body, hand) > 0.0) discard;

    vec2 eye = mirrored - vec2(0.095, 0.67 - 0.02 * sad);
    float eye_edge = length(eye * vec2(1.0, 0.7)) - 0.036 - 0.014 * tense;
    eye_edge = max(eye_edge, eye.y + 0.6 * sad * eye.x - mix(0.1, 0.012, sad));  // lids that droop outward
    float grin = max(distance(at, vec2(0.0, 0.56)) - 0.055 - 0.05 * cheering, at.y - 0.55);
    float gasp = length((at - vec2(0.0, 0.5)) * vec2(1.0, 0.8)) - 0.045;
    float frown = max(abs(distance(at, vec2(0.0, 0.41)) - 0.1) - 0.021, 0.45 - at.y);
    float mouth = sad > 0.5 ? frown : tense > 0.5 ? gasp : grin;
    float ink = clamp(0.5 - min(eye_edge, mouth) / pixel, 0.0, 1.0);

    bool on_hand = hand < 0.0;
    vec3 color = at.y > 0.8 && !on_hand && fract(skin.a * 13.0) < 0.65 ? cap.rgb : skin.rgb;
    float rim = on_hand ? smoothstep(-0.05, 0.0, hand) : smoothstep(-0.09, 0.0, body);
    color *= (0.72 + 0.28 * smoothstep(0.0, 0.6, at.y)) * (1.0 - 0.25 * rim);
    // From the plate no face can be seen, so gloom also dims the whole stand.
    color = mix(color, vec3(0.75, 0.8, 0.95) * dot(color, vec3(0.33)), 0.3 * sad);
    result = vec4(mix(mix(color, vec3(0.12, 0.08, 0.12), ink), horizon_color, cap.a), 1.0);
}
