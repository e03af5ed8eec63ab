// The back of a slightly swollen copy shows as an inked edge.
#include "frame.glsl"
#include "object.glsl"

out vec3 color;

void main() {
    Material material = object_material();
    float pixels = object_passes().outline_pixels;
    mat4x3 model = object_matrix();
    vec3 world = placed(model, material.flutter);
    world += turned(model, in_normal) * pixels * pixel_size * distance(world, eye);
    bool shown = pixels > 0.0 && material.opacity >= 1.0 && model[0] != vec3(0.0);
    gl_Position = shown ? project(world, material.layer) : NOWHERE;
    color = mix(material.color * vec3(0.2, 0.17, 0.24), horizon_color, haze_at(world));
}
