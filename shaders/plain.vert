// `low`'s cheaper way with a mesh that has no pattern or picture: its pixels have nothing to work out.
#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"
#include "plain.glsl"

out vec3 color;

void main() {
    Appearance appearance = object_appearance();
#ifdef MATERIAL
    appearance.color *= sqrt(in_tint.rgb);
#endif
    mat4x3 model = object_matrix();
    vec3 world = placed(model, appearance.flutter);
    gl_Position = project(world, appearance.layer);
    color = hazed(plain_color(appearance, world, turned(model, in_normal)), depth_of(world), appearance.haze);
}
