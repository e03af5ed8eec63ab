// Scenery that bake.vert has placed and lit.
#include "frame.glsl"

#attributes baked

out vec3 color;

void main() {
    gl_Position = project(in_position, in_layer);
    color = hazed(in_color, gl_Position.w, in_haze);
}
