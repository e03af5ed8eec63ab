// Any mesh. Without PIXEL_LIGHT it lights the vertex here, and passes on what pattern and shadow would change.
#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"
#include "vertex_hook.glsl"

out vec3 pattern_at;
out vec3 scenery_shadow_at;
out vec4 base;
#if PIXEL_LIGHT
out vec3 position;
out vec3 normal;
out vec3 stage_shadow_at;
out float rim;
flat out vec4 accent;
flat out vec4 finish;  // glow, shine, feather, haze
#else
out vec3 pattern_change;
out vec3 shadow_change;
out float haze_distances;
#endif

void main() {
    Appearance appearance = object_appearance();
    mat4x3 model = object_matrix();
    vec3 world = placed(model, appearance.flutter);
    vec3 facing = turned(model, in_normal);
    run_vertex_hook(world, facing);

#ifdef MATERIAL
    pass_material();
#endif
    gl_Position = project(world, appearance.layer);
    pattern_at = vec3(in_uv * appearance.pattern_frequency, appearance.pattern);
    scenery_shadow_at = on_scenery_shadow(world, facing);
#if PIXEL_LIGHT
    stage_shadow_at = (stage_shadow_matrix * vec4(world + facing * stage_texel * 2.5, 1.0)).xyz * 0.5 + 0.5;
    position = world;
    normal = facing;
    rim = in_rim;
    base = vec4(appearance.color, appearance.opacity);
    accent = vec4(appearance.accent, appearance.accent_glow);
    finish = vec4(appearance.glow, appearance.shine, appearance.feather, appearance.haze);
#else
    vec3 dark = shaded_light(world, facing);
    vec3 sun = (sunlight - dark) * sun_facing(facing);
    vec3 light = dark + sun + lamp_light(world, facing);
    float lit = 1.0 - min(appearance.glow, 1.0);
    vec3 plain = appearance.color * (light * lit + appearance.glow);
    float accent_glow = max(appearance.glow, appearance.accent_glow);
    vec3 marked = appearance.accent * (light * (1.0 - min(accent_glow, 1.0)) + accent_glow);
    float edge = in_rim < 0.0 ? dot(facing, normalize(eye_for(world) - world)) : 1.0 - in_rim;
    base = vec4(plain + highlights(world, facing, appearance.shine * 0.6) * lit,
                appearance.opacity * (appearance.feather > 0.0 ? clamp(edge / appearance.feather, 0.0, 1.0) : 1.0));
    pattern_change = marked - plain;
    shadow_change = -appearance.color * sun * lit;
    haze_distances = haze_distances_at(depth_of(world), appearance.haze);
#endif
}
