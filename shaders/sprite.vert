// Places and lights one sprite's card.
#include "frame.glsl"
#include "lighting.glsl"

out vec2 pixel;  // on the sheet
flat out vec4 area;
flat out vec4 tint;
flat out vec4 air;  // the haze's colour, and whether it is blocky

void main() {
    vec3 right = in_right, up = in_up;
    if (in_facing != FACING_FLAT) {
        vec3 level = normalize(vec3(camera_right.x + 1e-6, 0.0, camera_right.z));
        right = (in_facing == FACING_CAMERA ? camera_right : level) * in_right.x;
        up = in_facing == FACING_CAMERA ? camera_up * in_up.y : in_up;
    }
    // A card is seen from both sides, so one that has its back turned is wound the other way.
    vec2 corner = quad_corner(gl_VertexID);
    if (dot(cross(right, up), eye_for(in_at) - in_at) < 0.0) corner.x = -corner.x;
    gl_Position = project(in_at + right * corner.x + up * (corner.y + in_stand), in_layer + 0.5);
    pixel = mix(in_area.xy, in_area.zw, corner * 0.5 + 0.5);
    area = vec4(min(in_area.xy, in_area.zw), max(in_area.xy, in_area.zw));

    vec3 light = mix(shade, sunlight, 0.85) + lamp_light(in_at + up * in_stand, camera_back);
    float haze = haze_at(in_at);
    tint = vec4(in_color * (light * (1.0 - min(in_glow, 1.0)) + in_glow) * (1.0 - haze), in_opacity);
    air = vec4(horizon_color * haze, in_blocky);
}
