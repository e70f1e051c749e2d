// Mixes in the translucent faces that were added up.
out vec4 fragment;

uniform sampler2D colors;  // with the share of what lies behind that still shows
uniform sampler2D weights;

void main() {
    vec4 sum = texelFetch(colors, ivec2(gl_FragCoord.xy), 0);
    if (sum.a >= 1.0) discard;
    fragment = vec4(sum.rgb / max(texelFetch(weights, ivec2(gl_FragCoord.xy), 0).r, 1e-5), 1.0) * (1.0 - sum.a);
}
