// Soft toon light. Low quality calls these for each vertex, the others for each pixel.

float sun_facing(vec3 normal) {
    float facing = dot(normal, to_sun);
    // Level ground counts as fully lit even under a low sun.
    return smoothstep(-0.02, min(0.22, to_sun.y), facing) * (0.8 + 0.2 * smoothstep(0.0, to_sun.y, facing));
}

// Looking up a little way out from the surface stops it shadowing itself.
vec3 on_scenery_shadow(vec3 position, vec3 normal) {
    return (scenery_shadow_matrix * vec4(position + normal * scenery_texel * 2.0, 1.0)).xyz * 0.5 + 0.5;
}

vec3 shaded_light(vec3 position, vec3 normal) {
    float near_ground = (1.0 - smoothstep(0.0, 0.7, position.y)) * (1.0 - abs(normal.y));
    return shade * (0.93 + 0.13 * normal.y + 0.05 * normal.x - 0.12 * near_ground);
}

vec3 lamp_light(vec3 position, vec3 normal) {
    vec3 total = vec3(0.0);
    int count = int(scenery ? scenery_light_count : light_count);
#ifdef TWO_LIGHTS
    for (int i = 0; i < 2; i++) {  // software GL reads the lamps far faster in a loop that it can unroll
#else
    for (int i = 0; i < count; i++) {
#endif
        vec3 to_light = lamps[i].position - position;
        float reach = max(0.0, 1.0 - length(to_light) / lamps[i].range);
        float facing = smoothstep(-0.4, 0.5, dot(normal, to_light) / max(length(to_light), 1e-4));
        if (i < count) total += lamps[i].color * (reach * reach * facing);
    }
    return total;
}

vec3 highlights(vec3 position, vec3 normal, float shine) {
    vec3 to_eye = normalize(eye_for(position) - position);
    float edge = smoothstep(0.55, 0.95, 1.0 - dot(normal, to_eye));
    // Flat tops are left out, or the far ground would be all rim.
    float rim = edge * smoothstep(-0.4, 0.4, normal.y) * (1.0 - smoothstep(0.85, 0.98, normal.y));
    float glint = smoothstep(0.955, 0.985, dot(normal, normalize(to_eye + to_sun)));
    return rim_color * rim * (0.09 + 0.3 * shine) + sunlight * glint * shine * 0.45;
}
