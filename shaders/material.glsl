// A mesh's pictures and vertex colours. engine/render/materials.py defines the switches and sets the uniforms.
#ifdef MATERIAL
uniform sampler2D picture;
uniform sampler2D emission_picture;
uniform vec3 emission;
uniform vec4 mirrored;  // 1 for each axis along which a picture repeats as in a mirror
uniform float cutoff;
uniform bool blended;

in vec4 material_at;
in vec4 material_tint;

vec4 material_places() {
#ifdef MIRROR
    return mix(material_at, 1.0 - abs(mod(material_at, 2.0) - 1.0), mirrored);
#else
    return material_at;
#endif
}

vec4 material_color() {
    vec4 texel = texture(picture, material_places().xy);
    vec3 color = texel.rgb * sqrt(max(material_tint.rgb, 0.0));
#ifdef CUT
    return vec4(color / max(texel.a, 1e-3), texel.a * material_tint.a);
#else
    return vec4(color, 1.0);
#endif
}

// Call it after the last texture is read: beside a discarded pixel, the choice of mipmap is undefined.
float material_opacity(float alpha) {
#ifdef CUT
    if (alpha < cutoff) discard;
    return blended ? alpha : 1.0;
#else
    return 1.0;
#endif
}

// Light adds up as the squares of these colours do.
vec3 with_emission(vec3 color) {
#ifdef EMISSION
    vec3 emitted = emission * texture(emission_picture, material_places().zw).rgb;
    return sqrt(color * color + emitted * emitted);
#else
    return color;
#endif
}
#endif
