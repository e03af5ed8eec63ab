// Draws nothing: it fills a buffer of `baked` rows.
#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"
#include "plain.glsl"

out vec4 place;
out vec4 paint;

void main() {
    Material material = object_material();
    mat4x3 model = object_matrix();
    vec3 world = model * vec4(in_position, 1.0);
    place = vec4(world, material.layer);
    paint = vec4(plain_color(material, world, turned(model, in_normal)), material.haze);
}
