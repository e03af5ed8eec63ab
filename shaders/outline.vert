// The back of a slightly swollen copy shows as an inked edge.
#include "frame.glsl"
#include "object.glsl"

in vec3 in_normal;

out vec3 color;

void main() {
    vec4 paint = object_texel(materials, 0);
    vec4 form = object_texel(materials, 3);
    float pixels = object_texel(matrices, 3).y;
    mat4x3 model = object_matrix();
    vec3 world = placed(model, form.w);
    world += turned(model, in_normal) * pixels * pixel_size * distance(world, eye);
    bool shown = pixels > 0.0 && paint.a >= 1.0 && model[0] != vec3(0.0);
    gl_Position = shown ? project(world, form.z) : NOWHERE;
    color = mix(paint.rgb * vec3(0.2, 0.17, 0.24), horizon_color, haze_at(world));
}
