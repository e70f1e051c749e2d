// The picture is multiplied by this pass's alpha, and then its colour is added.
in vec2 place;
in vec4 backdrop;
out vec4 fragment;

uniform sampler2D depths;
uniform sampler2D shade;
uniform bool isShaded;
uniform vec4 cue;  // the model's nearest z, its depth, and 1 to fade it

void main() {
    float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
    if (depth >= 1.0) discard;
    float light = 1.0;
    if (isShaded) {
        vec2 texel = 1.0 / vec2(textureSize(shade, 0));
        vec2 corner = floor(place / texel + 0.5) * texel;
        light = 0.25 * (textureLod(shade, corner + texel, 0.0).r + textureLod(shade, corner - texel, 0.0).r +
                        textureLod(shade, corner + vec2(texel.x, -texel.y), 0.0).r + textureLod(shade, corner + vec2(-texel.x, texel.y), 0.0).r);
    }
    float haze = cue.z * 0.75 * smoothstep(0.2, 1.0, (cue.x - eyePointAt(place, depth).z) / cue.y);
    fragment = vec4(backdrop.rgb * haze, light * (1.0 - haze));
}
