layout(location = 0) in vec2 position;  // pixels from the top left
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 vertexColor;

uniform vec2 viewport;
uniform sampler2D atlas;

out vec2 uv;
out vec4 color;

void main() {
    uv = texel / vec2(textureSize(atlas, 0));
    color = vertexColor;
    gl_Position = vec4((2.0 * position / viewport - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
