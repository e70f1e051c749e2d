layout(location = 0) in vec3 position;  // pixels from the top left, and the depth in clip space
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 vertexColor;

uniform vec2 corner;  // of the tile that is drawn
uniform vec2 viewport;
uniform bool hidden;  // this pass draws what lies behind the model
uniform sampler2D atlas;

out vec2 uv;
out vec4 color;

void main() {
    uv = texel / vec2(textureSize(atlas, 0));
    color = vec4(vertexColor.rgb, vertexColor.a * (hidden ? 0.2 : 1.0));
    gl_Position = vec4((2.0 * (position.xy - corner) / viewport - 1.0) * vec2(1.0, -1.0), position.z, 1.0);
}
