// Enlarges a picture. Software GL has a fast path for a shader that does no more than this.
uniform sampler2D source;

in vec2 uv;
out vec4 result;

void main() {
    result = texture(source, uv);
}
