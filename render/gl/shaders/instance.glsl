// What every vertex shader of the model starts with.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 ownColor;  // of the face, edge or vertex; alpha 0 if it has none
layout(location = 3) in vec2 ownUv;
layout(location = 4) in vec4 rowX;  // from the geometry to the eye
layout(location = 5) in vec4 rowY;
layout(location = 6) in vec4 rowZ;
layout(location = 7) in vec4 itemColor;
layout(location = 8) in vec4 edgeColor;
layout(location = 9) in vec4 flags;  // the item's colour beats own ones; so does its opacity; it is mirrored; its hatching rises
layout(location = 10) in vec4 itemBackColor;
layout(location = 11) in vec2 itemMaterial;  // metal and roughness

uniform mat4 projection;

#if CUT
uniform vec4 clipPlanes[6];  // each is positive on the side that the section keeps
out float gl_ClipDistance[6];
#endif

vec3 eyePosition() {
    vec4 p = vec4(position, 1.0);
    return vec3(dot(rowX, p), dot(rowY, p), dot(rowZ, p));
}

void placeAt(vec3 eye) {
    gl_Position = projection * vec4(eye, 1.0);
#if OVERLAID
    // Into the nearest hundredth of the depths, which the model leaves free.
    gl_Position.z = mix(-gl_Position.w, gl_Position.z, 0.01);
#endif
#if CUT
    for (int i = 0; i < 6; ++i) gl_ClipDistance[i] = dot(clipPlanes[i], vec4(eye, 1.0));
#endif
}

// By the cofactors, which is right for stretched items too.
vec3 eyeNormal() {
    vec3 n = vec3(dot(cross(rowY.xyz, rowZ.xyz), normal), dot(cross(rowZ.xyz, rowX.xyz), normal),
                  dot(cross(rowX.xyz, rowY.xyz), normal));
    return normalize(n) * (1.0 - 2.0 * flags.z);
}

vec3 towardsEye(vec3 eye) {
    return projection[3][3] == 0.0 ? -eye : vec3(-projection[2].xy / vec2(projection[0][0], projection[1][1]), 1.0);
}

vec4 resolvedColor(vec4 inherited) {
    bool hasOwn = ownColor.a > 0.0;
    return vec4(hasOwn && flags.x == 0.0 ? ownColor.rgb : inherited.rgb,
                hasOwn && ownColor.a < 1.0 && flags.y == 0.0 ? ownColor.a : inherited.a);
}
