flat in vec4 color;
out vec4 fragment;

#if DASHED
flat in vec2 lineEnd;
uniform vec4 dashes;  // the target's size, and the pixels of a unit of the pattern
uniform vec4 dashEnds[2];
#endif

void main() {
#if DASHED
    // Dashes go by the screen's axis that the line follows most, so they run on from one stretch to the next.
    vec2 heading = abs(gl_FragCoord.xy - (0.5 * lineEnd + 0.5) * dashes.xy);
    float along = mod((heading.x > heading.y ? gl_FragCoord.x : gl_FragCoord.y) / dashes.z, dashEnds[1].w);
    if (dot(step(dashEnds[0], vec4(along)) + step(dashEnds[1], vec4(along)), vec4(1.0, -1.0, 1.0, -1.0)) > 0.5) discard;
#endif
#if DEEP
    gl_FragDepth = deepDepth();
#endif
    fragment = color;
}
