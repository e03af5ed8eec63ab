// Anything more here would lose that fast path.
uniform sampler2D source;

in vec2 uv;
out vec4 result;

void main() {
    result = texture(source, uv);
}
