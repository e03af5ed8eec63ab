// Scenery that bake.vert has placed and lit.
#include "frame.glsl"

#attributes baked

out vec3 color;

void main() {
    gl_Position = project(in_position, in_layer);
    color = hazed(in_color, depth_of(in_position), in_haze);
}
