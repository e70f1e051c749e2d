// The lights follow the camera, and stand off its axis, so that the three sides of a box differ from any direction.
// The environment stands still around the upright model. Squaring stands in for the sRGB curve.
const vec3 keyLight = vec3(-0.43, 0.58, 0.69);
const vec3 fillLight = vec3(0.80, -0.10, 0.59);

uniform mat4 eyeToUpright;
uniform sampler2D panorama;

vec3 environment(vec3 eyeDirection, float blur) {
    vec3 d = mat3(eyeToUpright) * eyeDirection;
#if PANORAMA
    vec2 place = vec2(0.5 + atan(d.x, d.y) / 6.2831853, acos(clamp(d.z, -1.0, 1.0)) / 3.1415927);
    vec3 seen = textureLod(panorama, place, sqrt(blur) * (log2(float(textureSize(panorama, 0).x)) - 3.0)).rgb;
    return seen * seen;
#else
    // A grey studio, with a lamp overhead and a soft box on each side.
    float soft = 0.03 + 0.5 * blur;
    float walls = mix(0.10 + 0.16 * d.z * d.z, 0.62 - 0.25 * d.z, smoothstep(-soft, soft, d.z + 0.12));
    float boxes = smoothstep(-soft, soft, abs(dot(d.xy, vec2(0.94, 0.34))) - 0.86) + smoothstep(-soft, soft, d.z - 0.88);
    return (walls + boxes * (0.9 - 0.5 * blur)) * vec3(0.97, 0.99, 1.03);
#endif
}

#if LIGHTS
// For each: its place and kind; its direction and the cosine of its cone; its colour and the cosine within which it is
// whole; its attenuation.
uniform vec4 lights[32];
uniform int lightCount;

vec3 litByLights(vec3 color, vec3 n, vec3 view, vec2 material, vec3 point) {
    vec3 albedo = 0.02 + 0.98 * color * color;
    float rough = max(material.y, 0.1);
    vec3 shine = mix(vec3(0.04), albedo, material.x) * (1.0 + 6.0 * (1.0 - rough));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4 * lightCount; i += 4) {
        vec3 way = lights[i].w < 1.5 ? -lights[i + 1].xyz : lights[i].xyz - point;
        float d = length(way);
        way /= d;
        vec3 light = lights[i + 2].rgb;
        if (lights[i].w > 1.5) light /= max(dot(lights[i + 3].xyz, vec3(1.0, d, d * d)), 1e-12);
        if (lights[i].w > 2.5) light *= smoothstep(lights[i + 1].w, lights[i + 2].w, -dot(way, lights[i + 1].xyz));
        float gloss = pow(max(dot(n, normalize(way + view)), 1e-6), 2.0 / (rough * rough * rough * rough));
        sum += light * (lights[i].w < 0.5 ? albedo : (albedo * (1.0 - 0.6 * material.x) + shine * gloss) * max(dot(n, way), 0.0));
    }
    return sqrt(sum);
}
#endif

// The floor under the colour and the gloss keep the shape of a black part readable.
vec3 lit(vec3 color, vec3 n, vec3 view, vec2 material) {
    if (GLOWING == 1) return color;
    float facing = abs(dot(n, view));
    float light = 0.20 + 0.04 * n.y + 0.62 * max(dot(n, keyLight), 0.0) + 0.12 * max(dot(n, fillLight), 0.0) + 0.28 * facing;
    vec3 albedo = 0.02 + 0.98 * color * color;
    float gloss = max(dot(n, normalize(keyLight + view)), 0.0);
#if MATERIAL
    float metal = material.x;
    float rough = max(material.y, 0.04);
    vec3 diffuse = albedo * light;
#if PANORAMA
    diffuse = albedo * (0.35 * light + 1.3 * environment(n, 1.0));
#endif
    vec3 headOn = mix(vec3(0.04), albedo, metal);
    vec3 fresnel = headOn + max(1.0 - rough - headOn, 0.0) * pow(1.0 - facing, 5.0);
    float highlight = pow(gloss, 2.0 / (rough * rough * rough * rough + 1e-4)) * (1.0 - rough) * mix(8.0, 1.0, metal);
    return sqrt(diffuse * (1.0 - 0.85 * metal) + fresnel * (environment(reflect(-view, n), rough * rough) + highlight));
#else
    gloss *= gloss;
    gloss *= gloss;
    float sheen = gloss * gloss;
    float glint = sheen * sheen;
    glint *= glint;
    return sqrt(albedo * light + 0.025 * sheen + 0.09 * glint * glint);
#endif
}
