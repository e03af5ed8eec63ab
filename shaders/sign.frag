// Cuts a letter and its outline from the atlas's distance field, or with MATERIAL shows a picture.
uniform sampler2D atlas;

in vec2 uv;
flat in vec3 fill;
flat in vec4 outline;

out vec4 result;

#ifdef MATERIAL
uniform sampler2D picture;
uniform float cutoff;
uniform bool blended;

void main() {
    vec4 texel = texture(picture, uv);
    if (texel.a < cutoff) discard;
    result = vec4(texel.rgb / texel.a * fill + outline.rgb, 1.0) * (blended ? texel.a : 1.0);
}
#else
void main() {
    float field = texture(atlas, uv / vec2(textureSize(atlas, 0))).r - 0.5;
    float pixel = clamp(fwidth(field), 1e-4, 0.4);
    vec3 color = mix(outline.rgb, fill, clamp(0.5 + field / pixel, 0.0, 1.0));
    result = vec4(color, 1.0) * clamp(0.5 + (field + outline.a) / pixel, 0.0, 1.0);
}
#endif
