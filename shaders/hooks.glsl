// What a scene's own shader is given, and then that shader. docs/shaders.md describes it.
#ifdef SCENE_SHADER
struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 local;
    vec2 uv;
};

struct Surface {
    vec3 color;
    vec3 normal;
    float glow;
    float shine;
    float opacity;
    vec3 position;
    vec3 local;
    vec2 uv;
    vec3 to_eye;
};

float noise(vec2 at) {
    vec2 cell = floor(at), along = smoothstep(0.0, 1.0, at - cell);
    // The cell's four corners are hashed at once, and with no sine, which drivers round differently.
    vec4 corners = fract((cell.x + vec4(0, 1, 0, 1)) * 0.3183099 + 0.71) * 50.0;
    vec4 rows = fract((cell.y + vec4(0, 0, 1, 1)) * 0.3678794 + 0.113) * 50.0;
    corners = fract(corners * rows * (corners + rows));
    return mix(mix(corners.x, corners.y, along.x), mix(corners.z, corners.w, along.x), along.y);
}

#if defined(VERTEX_STAGE) || !defined(MATERIAL)
uniform sampler2D picture;
#endif

vec4 image(vec2 uv) {
    vec4 texel = textureGrad(picture, fract(uv), dFdx(uv), dFdy(uv));
    return vec4(texel.rgb / max(texel.a, 1e-3), texel.a);
}

#insert
#endif
