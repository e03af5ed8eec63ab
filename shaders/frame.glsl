// What every pass knows about the frame. engine/render/frame.py fills it.
#struct lamp

layout(std140) uniform Frame {
    #members frame
    Lamp lamps[MAX_LIGHTS];
};

uniform bool scenery;  // whether the meshes being drawn are the still ones

// What is placed here is not drawn.
const vec4 NOWHERE = vec4(2.0, 2.0, 2.0, 1.0);

// How far ahead of the camera a point is.
float depth_of(vec3 position) {
    return dot(eye - position, camera_back);
}

// Where a point is seen from. An orthographic camera sees each one from straight in front.
vec3 eye_for(vec3 position) {
    return orthographic > 0.0 ? position + camera_back * depth_of(position) : eye;
}

// What a pixel of a 720-line picture spans, at a point.
float pixel_at(vec3 position) {
    return pixel_size * (orthographic > 0.0 ? 1.0 : distance(position, eye));
}

// A half at one haze distance. It is cheap enough for software GL to work out for each pixel.
float haze_over(float haze_distances) {
    float clear = 1.0 / (1.0 + 0.414 * haze_distances * haze_distances);
    return 1.0 - clear * clear;
}

float haze_at(vec3 position) {
    return haze_over(distance(position, eye_for(position)) / haze_distance);
}

// Depth, unlike distance, is right between the corners of a huge floor.
float haze_distances_at(float depth, float share) {
    return depth / haze_distance * share * 1.08;
}

vec3 hazed(vec3 color, float depth, float share) {
    return mix(color, horizon_color, haze_over(haze_distances_at(depth, share)));
}

// Moves a point along its line of sight: it wins the depth test and stays where it was in the picture.
vec4 project(vec3 position, float layer) {
    vec3 nearer = orthographic > 0.0 ? camera_back * 10.0 : eye - position;
    return view_projection * vec4(position + nearer * layer * 0.0004, 1.0);
}

// Places a direction of the sky, behind everything. The sky is always seen in perspective.
vec4 project_sky(vec3 direction) {
    float depth = -dot(direction, camera_back);
    return vec4((view_projection * vec4(direction, 0.0)).xy * sky_scale, depth * 0.9999995, depth);
}

// The corners of a quad drawn as a four-vertex strip, from -1 to 1.
vec2 quad_corner(int vertex) {
    return vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
}
