// All of `low`'s light, the shadow included, for one vertex of a mesh that has no pattern.
uniform sampler2DShadow scenery_shadow;

vec3 plain_color(Appearance appearance, vec3 world, vec3 facing) {
    float reached = textureLod(scenery_shadow, on_scenery_shadow(world, facing), 0.0);
    vec3 light = mix(shaded_light(world, facing), sunlight, sun_facing(facing) * reached) + lamp_light(world, facing);
    float lit = 1.0 - min(appearance.glow, 1.0);
    return appearance.color * (light * lit + appearance.glow) + highlights(world, facing, appearance.shine * 0.6) * lit;
}
