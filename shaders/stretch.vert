// A rectangle of the picture, as two triangles: software GL has a fast path for those.
uniform vec4 area;  // two corners, as shares of the picture

out vec2 uv;

void main() {
    uv = mix(area.xy, area.zw, vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
