// A mesh's pattern, material, shadow and haze; and with PIXEL_LIGHT, all of its light.
#include "frame.glsl"
#include "lighting.glsl"
#include "material.glsl"
#include "surface_hook.glsl"

uniform sampler2DArray patterns;
uniform sampler2DShadow scenery_shadow;

in vec3 pattern_at;
in vec3 scenery_shadow_at;
in vec4 base;
out vec4 result;

#if PIXEL_LIGHT
uniform sampler2DShadow stage_shadow;

in vec3 position;
in vec3 normal;
in vec3 stage_shadow_at;
in float rim;
flat in vec4 accent;
flat in vec4 finish;

float sun_reaching(sampler2DShadow map, vec3 at) {
    vec2 texel = 1.0 / vec2(textureSize(map, 0));
    float total = 0.0;
    for (int tap = 0; tap < 4; tap++) {
        total += texture(map, vec3(at.xy + quad_corner(tap) * 0.7 * texel, min(at.z, 1.0)));
    }
    return smoothstep(0.4, 3.6, total);
}

void main() {
    vec3 facing = normalize(normal);
    float mark = texture(patterns, pattern_at).r;
    vec3 color = mix(base.rgb, accent.rgb, mark);
#ifdef MATERIAL
    vec4 material = material_color();
    color *= material.rgb;
#endif
    float glow = max(finish.x, accent.a * mark), shine = finish.y, opacity = base.a;
#ifdef SURFACE_HOOK
    Surface own = run_surface_hook(color, glow, shine, opacity);
    color = own.color;
    facing = normalize(own.normal);
    glow = own.glow;
    shine = own.shine;
    opacity = clamp(own.opacity, 0.0, 1.0);
#endif
    float lit = 1.0 - min(glow, 1.0);

#ifdef ONE_SHADOW
    float sun = texture(scenery_shadow, scenery_shadow_at);
#else
    float sun = min(sun_reaching(scenery_shadow, scenery_shadow_at), sun_reaching(stage_shadow, stage_shadow_at));
#endif
    vec3 light = mix(shaded_light(position, facing), sunlight, sun * sun_facing(facing)) + lamp_light(position, facing);
    color = color * (light * lit + glow) + highlights(position, facing, shine) * lit;

    float edge = rim < -0.5 ? dot(facing, normalize(eye_for(position) - position)) : 1.0 - rim;
    opacity *= finish.z > 0.0 ? smoothstep(0.0, finish.z, edge) : 1.0;
#ifdef MATERIAL
    color = with_emission(color);
    opacity *= material_opacity(material.a);
#endif
    result = vec4(mix(color, horizon_color, haze_over(distance(position, eye_for(position)) / haze_distance * finish.w)), 1.0) * opacity;
}
#else
in vec3 pattern_change;
in vec3 shadow_change;
in float haze_distances;

void main() {
    float shadowed = 1.0 - texture(scenery_shadow, scenery_shadow_at);
    vec3 color = base.rgb + pattern_change * texture(patterns, pattern_at).r + shadow_change * shadowed;
    float opacity = base.a;
#ifdef MATERIAL
    vec4 material = material_color();
    color = with_emission(color * material.rgb);
    opacity *= material_opacity(material.a);
#endif
    result = vec4(mix(color, horizon_color, haze_over(haze_distances)), 1.0) * opacity;
}
#endif
