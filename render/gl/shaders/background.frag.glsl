in vec2 place;
in vec2 wholePlace;
in vec4 backdrop;
out vec4 fragment;

uniform float aspect;
uniform vec4 ground;     // its plane, in the eye's coordinates
uniform vec4 strengths;  // of the shadow and the reflection, and the model's height
uniform mat4 eyeToGround;
uniform sampler2D groundShadow;
uniform sampler2D mirrored;
uniform sampler2D depths;  // of the reflection

void main() {
    fragment = backdrop;
#if ENVIRONMENT
    fragment = vec4(sqrt(environment(normalize(vec3((wholePlace - 0.5) * vec2(aspect, 1.0), -1.0)), PANORAMA == 1 ? 0.0 : 0.6)), 1.0);
#endif
#if GROUND
    vec3 from = eyePointAt(place, 0.0);
    vec3 way = eyePointAt(place, 0.5) - from;
    // From below there is no ground.
    if (dot(ground.xyz, way) >= 0.0) return;
    if (strengths.y > 0.0) {
        float sunk = -dot(ground, vec4(eyePointAt(place, texture(depths, place).r), 1.0)) / strengths.z;
        vec4 seen = textureLod(mirrored, place, 0.0) * 0.38 * pow(clamp(1.0 - 1.4 * sunk, 0.0, 1.0), 2.0);
        fragment = seen + fragment * (1.0 - seen.a);
    }
    vec3 foot = from - way * (dot(ground, vec4(from, 1.0)) / dot(ground.xyz, way));
    float shadow = 0.55 * strengths.x * textureLod(groundShadow, (eyeToGround * vec4(foot, 1.0)).xy, 0.0).r;
    fragment = vec4(0.0, 0.0, 0.0, shadow) + fragment * (1.0 - shadow);
#endif
}
