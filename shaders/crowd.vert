#include "frame.glsl"

#attributes spectator

uniform vec4 excitement[32];

out vec2 at;
flat out vec4 skin;
flat out vec3 cap;
flat out vec2 air;  // haze, and how much this one cheers

void main() {
    int crowd = int(in_crowd);
    float luck = in_luck;
    float cheering = smoothstep(luck * 0.7, luck * 0.7 + 0.3, excitement[crowd >> 2][crowd & 3]);
    float beat = time * (5.0 + 3.0 * luck) + luck * 90.0;
    float jump = cheering * abs(sin(beat)) * 0.4 + 0.02 * sin(beat * 0.4);

    at = quad_corner(gl_VertexID) * vec2(0.46, 0.54) + vec2(0.0, 0.54);
    float lean = at.y * 0.06 * sin(beat * 0.23);
    vec3 up = normalize(camera_up + vec3(0.0, 1.0, 0.0));
    gl_Position = project(in_feet + (camera_right * (at.x + lean) + up * (at.y + jump)) * in_height, 1.0);

    vec3 light = mix(shade, sunlight, 0.85);
    skin = vec4(in_color * light, luck);
    cap = (0.6 + 0.38 * cos(6.2832 * (fract(luck * 37.0) + vec3(0.0, 0.33, 0.67)))) * light;
    air = vec2(haze_at(in_feet), cheering);
}
