// Places and lights one letter of a sign, or with MATERIAL its picture.
#include "frame.glsl"

out vec2 uv;
flat out vec3 fill;
flat out vec4 outline;

void main() {
    vec2 corner = quad_corner(gl_VertexID);
    vec3 position = in_centre + in_right * corner.x + in_up * corner.y;
    gl_Position = project(position, 3.0);
    uv = mix(in_atlas.xw, in_atlas.zy, corner * 0.5 + 0.5);

    float sun = 0.5 + 0.5 * smoothstep(0.0, 0.3, dot(normalize(cross(in_right, in_up)), to_sun));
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
