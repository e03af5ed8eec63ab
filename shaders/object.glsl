// A mesh's vertices, and the tables that hold each object's matrix and appearance.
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

// Each object has four texels of a table.
vec4 object_texel(sampler2D table, int texel) {
    int object = first_object + int(in_object) + gl_InstanceID;
    int column = object & ((1 << TABLE_BITS) - 1);
    return texelFetch(table, ivec2(column * 4 + texel, object >> TABLE_BITS), 0);
}

Appearance object_appearance() {
    return unpack_appearance(
        object_texel(appearances, 0), object_texel(appearances, 1), object_texel(appearances, 2), object_texel(appearances, 3)
    );
}

Passes object_passes() {
    return unpack_passes(object_texel(matrices, 3));
}

mat4x3 object_matrix() {
    return transpose(mat3x4(object_texel(matrices, 0), object_texel(matrices, 1), object_texel(matrices, 2)));
}

vec3 placed(mat4x3 model, float flutter) {
    vec3 position = model * vec4(in_position, 1.0);
    float beat = time * 4.0 - dot(position, vec3(1.1, 0.3, 0.9));
    return position + flutter * in_sway * vec3(0.6 * sin(beat * 0.6), 0.3 * cos(beat), sin(beat));
}

vec3 turned(mat4x3 model, vec3 normal) {
    vec3 squared_scale = vec3(dot(model[0], model[0]), dot(model[1], model[1]), dot(model[2], model[2]));
    return normalize(mat3(model) * (normal / max(squared_scale, 1e-12)) + 1e-12);
}
