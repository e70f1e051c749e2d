in vec3 shadingNormal;
in vec3 viewDirection;
in vec4 color;
flat in float hatchSlope;
out vec4 fragment;

uniform int hatchSpacing;  // in pixels

// The lights follow the camera, and stand off its axis, so that the three sides of a box differ from any direction.
const vec3 keyLight = vec3(-0.43, 0.58, 0.69);
const vec3 fillLight = vec3(0.80, -0.10, 0.59);

void main() {
    vec3 n = normalize(gl_FrontFacing ? shadingNormal : -shadingNormal);
    vec3 view = normalize(viewDirection);
    float facing = abs(dot(n, view));
    float light = 0.20 + 0.04 * n.y + 0.62 * max(dot(n, keyLight), 0.0) + 0.12 * max(dot(n, fillLight), 0.0) + 0.28 * facing;

    // Squaring stands in for the sRGB curve. The floor and the gloss keep the shape of a black part readable.
    float gloss = max(dot(n, normalize(keyLight + view)), 0.0);
    gloss *= gloss;
    gloss *= gloss;
    float sheen = gloss * gloss;
    float glint = sheen * sheen;
    glint *= glint;
    vec3 albedo = 0.02 + 0.98 * color.rgb * color.rgb;
    float across = abs(fract((gl_FragCoord.x + hatchSlope * gl_FragCoord.y) / float(hatchSpacing)) - 0.5);
    float ink = abs(hatchSlope) * clamp(1.5 - 8.0 * across, 0.0, 1.0);
    albedo *= 1.0 - 0.25 * abs(hatchSlope);
    albedo = mix(albedo, albedo.g < 0.08 && albedo.r < 0.15 ? albedo + 0.25 : 0.3 * albedo, ink);
    fragment = vec4(sqrt(albedo * light + 0.025 * sheen + 0.09 * glint * glint), color.a);
}
