// A rectangle of the picture. Software GL has a fast path for one made of two triangles, but not for a strip.
uniform vec4 area;  // two corners, as shares of the picture
uniform float upward = 1.0;  // -1 turns it upside down

out vec2 uv;

void main() {
    int corner = gl_VertexID < 3 ? gl_VertexID : 6 - gl_VertexID;
    uv = mix(area.xy, area.zw, vec2(corner & 1, corner >> 1));
    gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, upward), 0.0, 1.0);
}
