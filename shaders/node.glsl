// For the vertex shader of a `local` draw pass.
uniform sampler2D nodes;

// What takes this row from its node's frame into the world.
mat4x3 node_matrix() {
    int slot = int(in_node);
    ivec2 at = ivec2((slot & ((1 << TABLE_BITS) - 1)) * 4, slot >> TABLE_BITS);
    return transpose(mat3x4(
        texelFetch(nodes, at, 0), texelFetch(nodes, at + ivec2(1, 0), 0), texelFetch(nodes, at + ivec2(2, 0), 0)
    ));
}
