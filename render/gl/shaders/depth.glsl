// Between the depth buffer and the eye's coordinates.
uniform mat4 clipToEye;
uniform vec2 depthRange;  // where depths are logarithms: the nearest, and how often it doubles up to the farthest

float deepDepth() {
    return log2(1.0 / (gl_FragCoord.w * depthRange.x)) / depthRange.y * (OVERLAID == 1 ? 0.01 : 1.0);
}

vec3 eyePointAt(vec2 place, float depth) {
#if DEEP
    vec3 ray = (clipToEye * vec4(2.0 * place - 1.0, 0.0, 1.0)).xyz;
    return ray * (depthRange.x * exp2(depth * depthRange.y) / -ray.z);
#else
    vec4 point = clipToEye * vec4(2.0 * vec3(place, depth) - 1.0, 1.0);
    return point.xyz / point.w;
#endif
}
