flat in vec4 color;
out vec4 fragment;

#if DASHED
flat in vec2 lineEnd;
uniform vec4 dashes;  // the target's size, and the period
#endif

void main() {
#if DASHED
    // Dashes go by the screen's axis that the line follows most, so they run on from one stretch to the next.
    vec2 heading = abs(gl_FragCoord.xy - (0.5 * lineEnd + 0.5) * dashes.xy);
    if (fract((heading.x > heading.y ? gl_FragCoord.x : gl_FragCoord.y) / dashes.z) > 0.58) discard;
#endif
#if DEEP
    gl_FragDepth = deepDepth();
#endif
    fragment = color;
}
