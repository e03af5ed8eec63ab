// Fills and edges a widget's shape by how deep inside it the pixel is.
uniform sampler2D atlas;
uniform float pixel;

in vec2 at;
in vec4 fill;
flat in vec2 half_size;
flat in vec4 edge;
flat in vec4 form;  // kind, radius, border, softness

out vec4 result;

#ifdef MATERIAL
uniform sampler2D picture;

flat in vec4 shown;  // the corners of the part of the picture that fills the box
#endif

void main() {
    vec2 beyond = abs(at) - half_size + form.y;
    float box = form.y - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    float blur = pixel + form.w;
    // A glyph's radius holds the span of its distance field, and its edge grows outward.
    float glyph = (textureLod(atlas, at, 0.0).r - 0.5) * form.y + form.z;
#ifdef MATERIAL
    vec4 texel = texture(picture, mix(shown.xy, shown.zw, at / half_size * 0.5 + 0.5));
    result = texel * vec4(fill.rgb, 1.0) * fill.a * smoothstep(-0.6, 0.6, box / pixel);
    return;
#endif
    float depth = form.x == KIND_BOX ? box : form.x == KIND_GLYPH ? glyph : 1e4;

    float within = form.z > 0.0 ? clamp(0.5 + (depth - form.z) / blur, 0.0, 1.0) : 1.0;
    vec4 color = mix(vec4(edge.rgb, 1.0) * edge.a, vec4(fill.rgb, 1.0) * fill.a, within);
    result = color * smoothstep(-0.6, 0.6, depth / blur);
}
