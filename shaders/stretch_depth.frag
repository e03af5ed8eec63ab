// Enlarges a picture's depths, so that the scene can hide what is then drawn at full size.
uniform sampler2D source;

in vec2 uv;

void main() {
    gl_FragDepth = texture(source, uv).r;
}
