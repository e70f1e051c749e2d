uniform sampler2D atlas;
uniform bool isPicture;

in vec2 uv;
in vec4 color;
out vec4 fragment;

void main() {
    // Four samples across the pixel keep the strokes of foreshortened text from dropping out.
    vec2 a = 0.375 * dFdx(uv) + 0.125 * dFdy(uv);
    vec2 b = 0.375 * dFdy(uv) - 0.125 * dFdx(uv);
    float cover = texture(atlas, uv + a).r + texture(atlas, uv - a).r + texture(atlas, uv + b).r + texture(atlas, uv - b).r;
    fragment = isPicture ? texelFetch(atlas, ivec2(uv * vec2(textureSize(atlas, 0))), 0) : vec4(color.rgb, color.a * cover / 4.0);
}
