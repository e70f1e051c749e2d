uniform sampler2D atlas;

in vec2 uv;
in vec4 color;
out vec4 fragment;

void main() {
    fragment = vec4(color.rgb, color.a * texture(atlas, uv).r);
}
