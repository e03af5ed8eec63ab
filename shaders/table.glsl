// Reads a table of matrices or appearances, in which each slot has four texels.
vec4 table_texel(sampler2D table, int slot, int texel) {
    int column = slot & ((1 << TABLE_BITS) - 1);
    return texelFetch(table, ivec2(column * 4 + texel, slot >> TABLE_BITS), 0);
}

mat4x3 table_matrix(sampler2D table, int slot) {
    return transpose(mat3x4(table_texel(table, slot, 0), table_texel(table, slot, 1), table_texel(table, slot, 2)));
}
