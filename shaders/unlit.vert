// `low`'s cheapest way, for many copies of a mesh that glows and so needs no normals.
#include "frame.glsl"
#include "object.glsl"

out vec3 color;

void main() {
    Material material = object_material();
    gl_Position = project(object_matrix() * vec4(in_position, 1.0), 0.0);
    color = hazed(material.color * material.glow, gl_Position.w, material.haze);
}
