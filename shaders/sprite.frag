// Shows one frame of a sheet, with nothing of the frames beside it.
uniform sampler2D picture;
uniform float cutoff;
uniform bool blended;

in vec2 pixel;
flat in vec4 area;
flat in vec4 tint;
flat in vec4 air;

out vec4 result;

void main() {
    // A coarser mipmap's pixels reach further, so it is read further from the frame's edges.
    float level = max(log2(max(length(dFdx(pixel)), length(dFdy(pixel)))), 0.0);
    vec2 margin = min(vec2(exp2(ceil(level)) - 0.5), (area.zw - area.xy) / 2.0);
    vec4 texel = air.a > 0.5
        ? texelFetch(picture, ivec2(clamp(pixel + 0.001, area.xy + 0.5, area.zw - 0.5)), 0)
        : textureLod(picture, clamp(pixel, area.xy + margin, area.zw - margin) / vec2(textureSize(picture, 0)), level);
    float opacity = texel.a * tint.a;
    if (opacity < cutoff) discard;
    result = vec4(texel.rgb / texel.a * tint.rgb + air.rgb, 1.0) * (blended ? opacity : 1.0);
}
