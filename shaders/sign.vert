// Places and lights one letter of a sign, or with MATERIAL its picture.
#include "frame.glsl"
#include "node.glsl"

out vec2 uv;
flat out vec3 fill;
flat out vec4 outline;

void main() {
    mat4x3 model = node_matrix();
    // Wound the other way, a mirrored sign shows its mirror image from its own front.
    float side = determinant(mat3(model)) < 0.0 ? -1.0 : 1.0;
    vec2 corner = quad_corner(gl_VertexID) * vec2(side, 1.0);
    vec3 position = model * vec4(in_centre + corner * in_half_size, 0.0, 1.0);
    gl_Position = project(position, 3.0);
    uv = mix(in_atlas.xw, in_atlas.zy, corner * 0.5 + 0.5);

    float sun = 0.5 + 0.5 * smoothstep(0.0, 0.3, dot(side * normalize(cross(model[0], model[1])), to_sun));
    vec3 light = mix(shade, sunlight, sun) * (1.0 - min(in_glow, 1.0)) + in_glow;
    float haze = haze_at(position);
    fill = mix(in_color * light, horizon_color, haze);
    outline = vec4(mix(in_outline * light, horizon_color, haze), in_outline_width);
#ifdef MATERIAL
    // A picture is multiplied by the light, and then the haze is added.
    fill = light * (1.0 - haze);
    outline = vec4(horizon_color * haze, 0.0);
#endif
}
