// `low`'s cheapest way, for many copies of a mesh that glows and so needs no normals.
#include "frame.glsl"
#include "object.glsl"

out vec3 color;

void main() {
    Appearance appearance = object_appearance();
    gl_Position = project(object_matrix() * vec4(in_position, 1.0), 0.0);
    color = hazed(appearance.color * appearance.glow, gl_Position.w, appearance.haze);
}
