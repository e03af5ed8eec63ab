// The back of a slightly swollen copy shows as an inked edge.
#include "frame.glsl"
#include "object.glsl"
#include "vertex_hook.glsl"

out vec3 color;

void main() {
    Appearance appearance = object_appearance();
    float pixels = object_passes().outline_pixels;
    mat4x3 model = object_matrix();
    vec3 world = placed(model, appearance.flutter);
    vec3 facing = turned(model, in_normal);
    run_vertex_hook(world, facing);
#ifdef MATERIAL
    pass_material();
#endif
    world += facing * pixels * pixel_at(world);
    gl_Position = project(world, appearance.layer);
    color = mix(appearance.color * vec3(0.2, 0.17, 0.24), horizon_color, haze_at(world));
}
