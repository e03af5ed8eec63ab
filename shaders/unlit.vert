// `low`'s cheapest way, for many copies of a mesh that glows and so needs no normals.
#include "frame.glsl"
#include "object.glsl"

out vec3 color;

void main() {
    Appearance appearance = object_appearance();
    vec3 world = object_matrix() * vec4(in_position, 1.0);
    gl_Position = project(world, 0.0);
    color = hazed(appearance.color * appearance.glow, depth_of(world), appearance.haze);
}
