// Stands a spectator's quad up toward the camera, and moves it with its crowd's mood.
#include "frame.glsl"
#include "node.glsl"

layout(std140) uniform Moods {
    vec3 moods[CROWD_SLOTS];  // each crowd's excitement, suspense and gloom
};

out vec2 at;
flat out vec4 skin;
flat out vec4 cap;
flat out vec3 mood;

void main() {
    // Each spectator needs a level of its own to join in, so a mood spreads through a stand.
    float luck = in_random;
    mood = smoothstep(luck * 0.7, luck * 0.7 + 0.3, moods[int(in_slot)]);
    mood.y *= 1.0 - mood.z;
    mood.x *= (1.0 - mood.y) * (1.0 - mood.z);

    float beat = time * (5.0 + 3.0 * luck) + luck * 90.0;
    float jump = mood.x * abs(sin(beat)) * 0.4 + 0.02 * sin(beat * 0.4) * (1.0 - mood.y);
    float stature = 1.0 + 0.12 * mood.y - 0.16 * mood.z;

    at = quad_corner(gl_VertexID) * vec2(0.46, 0.54) + vec2(0.0, 0.54);
    float lean = at.y * 0.06 * sin(beat * 0.23) * (1.0 - mood.y);
    vec3 up = normalize(camera_up + vec3(0.0, 1.0, 0.0));
    mat4x3 model = node_matrix();
    vec3 feet = model * vec4(in_feet, 1.0);
    float height = in_height * length(model[1]);
    gl_Position = project(feet + (camera_right * (at.x + lean) + up * (at.y * stature + jump)) * height, 1.0);

    vec3 light = mix(shade, sunlight, 0.85);
    skin = vec4(in_color * light, luck);
    cap = vec4((0.6 + 0.38 * cos(6.2832 * (fract(luck * 37.0) + vec3(0.0, 0.33, 0.67)))) * light, haze_at(feet));
}
