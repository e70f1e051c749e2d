// How much light reaches each pixel, past its neighbours and past what stands before the key light. It is drawn at half
// the size, with a pattern of 4 by 4 turns that the next pass averages away.
in vec2 place;
out vec4 fragment;

uniform sampler2D depths;
uniform float reach;  // of the occlusion, in pixels; 0 for none
uniform sampler2D shadowMap;
uniform float shadowTexel;  // in millimetres; 0 for no shadows
uniform mat4 eyeToShadow;
uniform vec4 towardsLight;

vec3 pointAt(ivec2 pixel) {
    ivec2 size = textureSize(depths, 0);
    return eyePointAt((vec2(pixel) + 0.5) / vec2(size), texelFetch(depths, clamp(pixel, ivec2(0), size - 1), 0).r);
}

// Towards the neighbour that is on the same surface.
vec3 slopeAlong(ivec2 pixel, ivec2 step, vec3 here) {
    vec3 ahead = pointAt(pixel + step) - here;
    vec3 behind = here - pointAt(pixel - step);
    return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
    ivec2 cell = ivec2(gl_FragCoord.xy);
    ivec2 pixel = min(2 * cell, textureSize(depths, 0) - 1);
    fragment = vec4(1.0);
    if (texelFetch(depths, pixel, 0).r >= 1.0) return;
    vec3 here = pointAt(pixel);
    vec3 alongX = slopeAlong(pixel, ivec2(1, 0), here);
    vec3 n = normalize(cross(normalize(alongX), normalize(slopeAlong(pixel, ivec2(0, 1), here))));
    float pixelSize = abs(alongX.x);
    float phase = float(((cell.x & 3) * 4 + (cell.y & 3)) * 7 & 15) / 16.0;
    vec2 heading = vec2(cos(6.2831853 * phase), sin(6.2831853 * phase));
    const mat2 goldenTurn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    const int samples = 8;
    float light = 1.0;
    if (reach > 0.0) {
        float hidden = 0.0;
        for (int i = 0; i < samples; ++i) {
            heading = goldenTurn * heading;
            vec3 way = pointAt(pixel + ivec2(heading * (2.0 + reach * (float(i) + phase) / float(samples)))) - here;
            float away = length(way) / pixelSize;
            hidden += max((dot(way, n) / pixelSize - 1.0) / away - 0.1, 0.0) * clamp(2.0 - away / reach, 0.0, 1.0);
        }
        light = 1.0 - min(1.15 * hidden / float(samples), 0.5);
    }
    if (shadowTexel > 0.0) {
        vec3 seen = (eyeToShadow * vec4(here + n * (3.0 * shadowTexel + pixelSize), 1.0)).xyz;
        float blocked = 0.0;
        for (int i = 0; i < 4; ++i) {
            heading = goldenTurn * heading;
            blocked += textureLod(shadowMap, seen.xy + heading * (0.0005 * float(i + 1)), 0.0).r < seen.z ? 0.25 : 0.0;
        }
        light *= 1.0 - 0.36 * blocked * clamp(dot(n, towardsLight.xyz) * 2.0, 0.0, 1.0);
    }
    fragment = vec4(light);
}
