uniform sampler2D source;

in vec2 uv;

void main() {
    gl_FragDepth = texture(source, uv).r;
}
