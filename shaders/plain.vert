// `low`'s cheaper way with a mesh that has no pattern or coat: its pixels have nothing to work out.
#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"
#include "plain.glsl"

out vec3 color;

void main() {
    Material material = object_material();
    mat4x3 model = object_matrix();
    vec3 world = placed(model, material.flutter);
    gl_Position = project(world, material.layer);
    color = hazed(plain_color(material, world, turned(model, in_normal)), gl_Position.w, material.haze);
}
