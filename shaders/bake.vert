// Draws nothing: it fills a buffer of `baked` rows.
#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"
#include "plain.glsl"

out vec4 place;
out vec4 paint;

void main() {
    Appearance appearance = object_appearance();
    mat4x3 model = object_matrix();
    vec3 world = model * vec4(in_position, 1.0);
    place = vec4(world, appearance.layer);
    paint = vec4(plain_color(appearance, world, turned(model, in_normal)), appearance.haze);
}
