// What every pass knows about the frame. engine/render/frame.py fills it, in this order.
#define MAX_LIGHTS 8

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 scenery_shadow_matrix;
    mat4 stage_shadow_matrix;
    vec3 eye;            float time;
    vec3 camera_right;   float pixel_size;  // of a 720-line picture, one metre away
    vec3 camera_up;      float haze_distance;
    vec3 to_sun;         float sun_glare;
    vec3 sunlight;       float scenery_texel;
    vec3 shade;          float stage_texel;
    vec3 rim_color;      float light_count;
    vec3 sky_color;      float unused_a;
    vec3 horizon_color;  float unused_b;
    vec4 lights[2 * MAX_LIGHTS];  // position and range, then colour
};

// A half at one haze distance. It is cheap enough for software GL to work out for each pixel.
float haze_over(float haze_distances) {
    float clear = 1.0 / (1.0 + 0.414 * haze_distances * haze_distances);
    return 1.0 - clear * clear;
}

float haze_at(vec3 position) {
    return haze_over(distance(position, eye) / haze_distance);
}

// Moves a point along its line of sight: it wins the depth test and stays where it was in the picture.
vec4 project(vec3 position, float layer) {
    return view_projection * vec4(mix(position, eye, layer * 0.0004), 1.0);
}

// The corners of a quad drawn as a four-vertex strip, from -1 to 1.
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
