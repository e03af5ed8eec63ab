#include "frame.glsl"
#include "object.glsl"
#include "lighting.glsl"

in vec3 in_normal;

uniform bool see_through;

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
    vec4 color = object_texel(materials, 0);
    vec4 paint = object_texel(materials, 1);   // accent and its glow
    vec4 surface = object_texel(materials, 2); // glow, shine, feather, haze
    vec4 form = object_texel(materials, 3);    // pattern, its frequency, layer, flutter
    mat4x3 model = object_matrix();
    vec3 world = placed(model, form.w);
    vec3 facing = turned(model, in_normal);

    gl_Position = (color.a < 1.0) == see_through ? project(world, form.z) : NOWHERE;
    pattern_at = vec3(in_surface.xy * form.y, form.x);
    // Looking up a little way out from the surface stops it shadowing itself.
    scenery_shadow_at = (scenery_shadow_matrix * vec4(world + facing * scenery_texel * 2.0, 1.0)).xyz * 0.5 + 0.5;
#if PIXEL_LIGHT
    stage_shadow_at = (stage_shadow_matrix * vec4(world + facing * stage_texel * 2.5, 1.0)).xyz * 0.5 + 0.5;
    position = world;
    normal = facing;
    rim = in_surface.w;
    base = color;
    accent = paint;
    finish = surface;
#else
    vec3 dark = shaded_light(world, facing);
    vec3 sun = (sunlight - dark) * sun_facing(facing);
    vec3 light = dark + sun + lamp_light(world, facing);
    float lit = 1.0 - min(surface.x, 1.0);
    vec3 plain = color.rgb * (light * lit + surface.x);
    float accent_glow = max(surface.x, paint.a);
    vec3 marked = paint.rgb * (light * (1.0 - min(accent_glow, 1.0)) + accent_glow);
    float edge = in_surface.w < 0.0 ? dot(facing, normalize(eye - world)) : 1.0 - in_surface.w;
    base = vec4(plain + highlights(world, facing, surface.y * 0.6) * lit,
                color.a * (surface.z > 0.0 ? clamp(edge / surface.z, 0.0, 1.0) : 1.0));
    pattern_change = marked - plain;
    shadow_change = -color.rgb * sun * lit;
    // Depth, unlike distance, is right between the corners of a huge floor.
    haze_distances = gl_Position.w / haze_distance * surface.w * 1.08;
#endif
}
