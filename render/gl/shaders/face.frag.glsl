in vec4 color;
layout(location = 0) out vec4 fragment;
#if WEIGHTED
layout(location = 1) out vec4 weightSum;
#endif

uniform float slopes;  // the polygon offset, which a depth that is written here would lose

#if GOURAUD || UNLIT
vec4 shaded() {
    return color;
}
#else
in vec3 shadingNormal;
in vec3 viewDirection;
in vec3 eyePoint;
in vec2 uv;
flat in vec3 backColor;
flat in vec3 material;

uniform float hatchSpacing;  // in pixels
uniform vec4 pattern;        // two of its rows in each
uniform vec4 patternPlace;   // the tile's left and bottom in the whole picture, and the pixels of a bit
uniform sampler2D colorMap;
uniform sampler2D normalMap;

vec3 surfaceNormal() {
#if FLAT
    vec3 n = normalize(cross(normalize(dFdx(eyePoint)), normalize(dFdy(eyePoint))));
#else
    vec3 n = normalize(gl_FrontFacing ? shadingNormal : -shadingNormal);
#endif
#if BUMPY
    // The directions in which u and v grow, from how they change across the screen. The map's green points up it.
    vec3 alongX = cross(dFdy(eyePoint), n);
    vec3 alongY = cross(n, dFdx(eyePoint));
    vec3 u = alongX * dFdx(uv.x) + alongY * dFdy(uv.x);
    vec3 v = alongX * dFdx(uv.y) + alongY * dFdy(uv.y);
    vec3 tilt = 2.0 * texture(normalMap, uv).xyz - 1.0;
    n = normalize((u * tilt.x - v * tilt.y) * inversesqrt(max(max(dot(u, u), dot(v, v)), 1e-36)) + n * tilt.z);
#endif
    return n;
}

vec4 shaded() {
    vec4 paint = color;
#if TEXTURED
    paint.rgb *= texture(colorMap, uv).rgb;
#endif
#if TWO_SIDED
    if (!gl_FrontFacing) paint.rgb = backColor;
#endif
#if HATCHED
    float across = abs(fract((gl_FragCoord.x + material.z * gl_FragCoord.y) / hatchSpacing) - 0.5);
    bool isDark = paint.g < 0.28 && paint.r < 0.39;
    paint.rgb = mix(0.87 * paint.rgb, isDark ? paint.rgb + 0.3 : 0.48 * paint.rgb, clamp(1.5 - 8.0 * across, 0.0, 1.0));
#endif
#if PATTERNED
    ivec2 bit = ivec2(floor(vec2(patternPlace.x + gl_FragCoord.x, patternPlace.y - gl_FragCoord.y) / patternPlace.z)) & 7;
    if ((int(pattern[bit.y / 2]) >> (15 - 8 * (bit.y & 1) - bit.x) & 1) == 1)
        paint.rgb = paint.g < 0.28 && paint.r < 0.39 ? paint.rgb + 0.3 : 0.48 * paint.rgb;
#endif
    vec3 n = surfaceNormal();
    vec3 view = normalize(viewDirection);
#if XRAY
    paint.a *= 0.06 + 0.5 * pow(1.0 - abs(dot(n, view)), 2.0);
#endif
#if LIGHTS && !GLOWING
    return vec4(litByLights(paint.rgb, n, view, material.xy, eyePoint), paint.a);
#else
    return vec4(lit(paint.rgb, n, view, material.xy), paint.a);
#endif
}
#endif

void main() {
    fragment = shaded();
#if DEEP
    float depth = deepDepth();
    gl_FragDepth = depth + slopes * (max(abs(dFdx(depth)), abs(dFdy(depth))) + 2e-7);
#else
    float depth = gl_FragCoord.z;
#endif
#if SCREEN_DOOR
    // Bayer's matrix of 4 by 4.
    ivec2 p = ivec2(gl_FragCoord.xy);
    int rank = 8 * ((p.x ^ p.y) & 1) + 4 * (p.y & 1) + ((p.x ^ p.y) & 2) + ((p.y & 2) >> 1);
    if (fragment.a * 16.0 < float(rank) + 0.5) discard;
    fragment.a = 1.0;
#elif WEIGHTED
    // The layers' colours are averaged, with the nearer ones counting for more. Their opacities combine exactly.
    float weight = fragment.a * (0.05 + 20.0 * pow(1.0 - min(depth, 1.0), 3.0));
    weightSum = vec4(weight);
    fragment.rgb *= weight;
#endif
}
