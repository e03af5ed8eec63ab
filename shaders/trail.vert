// A ribbon along some points, which faces the camera and thins toward its tail.
#include "frame.glsl"

uniform vec4 points[TRAIL_POINTS];
uniform int count;
uniform float width;

out vec2 ribbon;  // across from -1 to 1, and opacity

void main() {
    int index = gl_VertexID >> 1;
    float side = float(gl_VertexID & 1) * 2.0 - 1.0;
    float fresh = 1.0 - float(index) / float(count - 1);
    vec3 centre = points[index].xyz;
    vec3 along = points[max(index - 1, 0)].xyz - points[min(index + 1, count - 1)].xyz;
    vec3 across = normalize(cross(eye_for(centre) - centre, along) + camera_right * 1e-6);
    ribbon = vec2(side, points[index].w * fresh);
    gl_Position = project(centre + across * side * width * 0.5 * (0.25 + 0.75 * fresh), 0.0);
}
