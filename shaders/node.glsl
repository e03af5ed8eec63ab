// For the vertex shader of a `local` draw pass.
#include "table.glsl"

uniform sampler2D nodes;

// What takes this row from its node's frame into the world.
mat4x3 node_matrix() {
    return table_matrix(nodes, int(in_node));
}
