// A mesh's vertices, and the tables that hold each object's matrix and appearance.
#include "table.glsl"
#attributes mesh
#struct appearance
#struct passes

uniform sampler2D matrices;
uniform sampler2D appearances;
uniform int first_object;

#ifdef MATERIAL
#attributes material
out vec4 material_at;
out vec4 material_tint;

void pass_material() {
    material_at = vec4(in_picture_at, in_emission_at);
    material_tint = in_tint;
}
#endif

int object_slot() {
    return first_object + int(in_object) + gl_InstanceID;
}

vec4 object_texel(sampler2D table, int texel) {
    return table_texel(table, object_slot(), texel);
}

Appearance object_appearance() {
    Appearance appearance = unpack_appearance(
        object_texel(appearances, 0), object_texel(appearances, 1), object_texel(appearances, 2), object_texel(appearances, 3)
    );
    if (appearance.accent.r < 0.0) appearance.accent = appearance.color * vec3(0.72, 0.7, 0.74);
    return appearance;
}

Passes object_passes() {
    return unpack_passes(object_texel(matrices, 3));
}

mat4x3 node_matrix() {
    return table_matrix(matrices, object_slot());
}

#ifdef SKIN
#attributes skin
#struct offset

uniform sampler2D poses;  // three texels for each bone of an object, and one before them for each morph weight
uniform sampler2D morph_offsets;

vec4 listed(sampler2D table, int texel) {
    return texelFetch(table, ivec2(texel & ((1 << LIST_BITS) - 1), texel >> LIST_BITS), 0);
}

mat3x4 bone_rows(float bone) {
    int first = int(object_passes().pose) + 3 * int(bone);
    return mat3x4(listed(poses, first), listed(poses, first + 1), listed(poses, first + 2));
}

// How far the morph targets move this vertex, and turn its normal.
Offset morphed() {
    Offset total = unpack_offset(vec4(0.0), vec4(0.0));
#ifdef MORPHS
    for (int row = int(in_first_offset); row < int(in_first_offset + in_offsets); row++) {
        Offset each = unpack_offset(listed(morph_offsets, 2 * row), listed(morph_offsets, 2 * row + 1));
        float weight = listed(poses, int(object_passes().pose) - 1 - int(each.weight)).x;
        total.position += weight * each.position;
        total.normal += weight * each.normal;
    }
#endif
    return total;
}
#endif

// What takes this vertex into the world: its node's matrix, after those of its bones.
mat4x3 object_matrix() {
#ifdef SKIN
    mat3x4 rows = in_shares.x * bone_rows(in_bones.x);
    if (in_shares.y > 0.0) rows += in_shares.y * bone_rows(in_bones.y);
#ifdef FOUR_BONES
    if (in_shares.z > 0.0) rows += in_shares.z * bone_rows(in_bones.z) + in_shares.w * bone_rows(in_bones.w);
#endif
    return node_matrix() * mat4(transpose(rows));
#else
    return node_matrix();
#endif
}

vec3 placed(mat4x3 model, float flutter) {
#ifdef SKIN
    vec3 position = model * vec4(in_position + morphed().position, 1.0);
#else
    vec3 position = model * vec4(in_position, 1.0);
#endif
    float beat = time * 4.0 - dot(position, vec3(1.1, 0.3, 0.9));
    return position + flutter * in_sway * vec3(0.6 * sin(beat * 0.6), 0.3 * cos(beat), sin(beat));
}

vec3 turned(mat4x3 model, vec3 normal) {
#ifdef SKIN
    // Blended bones shear. Under one that mirrors, this gives the normal of the side that is then drawn.
    mat3 across = mat3(cross(model[1], model[2]), cross(model[2], model[0]), cross(model[0], model[1]));
    return normalize(across * (normal + morphed().normal) * sign(determinant(mat3(node_matrix()))) + 1e-18);
#else
    vec3 squared_scale = vec3(dot(model[0], model[0]), dot(model[1], model[1]), dot(model[2], model[2]));
    return normalize(mat3(model) * (normal / max(squared_scale, 1e-12)) + 1e-12);
#endif
}
