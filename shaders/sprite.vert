// Places and lights one sprite's card.
#include "frame.glsl"
#include "lighting.glsl"
#include "node.glsl"

out vec2 pixel;  // on the sheet
flat out vec4 area;
flat out vec4 tint;
flat out vec4 air;  // the haze's colour, and whether it is blocky

void main() {
    mat4x3 model = node_matrix();
    vec3 at = model[3], right = model[0] * in_half_size.x, up = model[1] * in_half_size.y;
    vec4 sheet = in_area;
    if (in_facing != FACING_FLAT) {  // it keeps only its node's scale, and whether that mirrors it
        vec3 level = normalize(vec3(camera_right.x + 1e-6, 0.0, camera_right.z));
        right = (in_facing == FACING_CAMERA ? camera_right : level) * length(right);
        up = (in_facing == FACING_CAMERA ? camera_up : vec3(0.0, 1.0, 0.0)) * length(up);
        if (determinant(mat3(model)) < 0.0) sheet = sheet.zyxw;
    }
    // A card is seen from both sides, so one that has its back turned is wound the other way.
    vec2 corner = quad_corner(gl_VertexID);
    if (dot(cross(right, up), eye_for(at) - at) < 0.0) corner.x = -corner.x;
    gl_Position = project(at + right * corner.x + up * (corner.y + in_stand), in_layer + 0.5);
    pixel = mix(sheet.xy, sheet.zw, corner * 0.5 + 0.5);
    area = vec4(min(in_area.xy, in_area.zw), max(in_area.xy, in_area.zw));

    vec3 light = mix(shade, sunlight, 0.85) + lamp_light(at + up * in_stand, camera_back);
    float haze = haze_at(at);
    tint = vec4(in_color * (light * (1.0 - min(in_glow, 1.0)) + in_glow) * (1.0 - haze), in_opacity);
    air = vec4(horizon_color * haze, in_blocky);
}
