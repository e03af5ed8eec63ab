// A rectangle of the picture. Software GL has a fast path for one made of two triangles, but not for a strip.
// Which six vertices are drawn says how, since setting uniforms would cost more than the draw.
uniform vec4 area;  // two corners, as shares of the picture

out vec2 uv;

void main() {
    int how = gl_VertexID / 6, vertex = gl_VertexID % 6;
    vec4 corners = (how & ONLY_AREA) != 0 ? area : vec4(0.0, 0.0, 1.0, 1.0);
    int corner = vertex < 3 ? vertex : 6 - vertex;
    uv = mix(corners.xy, corners.zw, vec2(corner & 1, corner >> 1));
    gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, (how & FLIPPED) != 0 ? -1.0 : 1.0), 0.0, 1.0);
}
