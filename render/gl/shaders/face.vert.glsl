uniform int pass;  // 0 draws the opaque faces, 1 the translucent ones, and any other all

out vec4 color;
#if !GOURAUD && !UNLIT
out vec3 shadingNormal;
out vec3 viewDirection;
out vec3 eyePoint;
out vec2 uv;
flat out vec3 backColor;
flat out vec3 material;  // and the slope of the hatching
#endif

void main() {
    vec3 eye = eyePosition();
    placeAt(eye);
    color = resolvedColor(itemColor);
#if GOURAUD
    vec3 n = eyeNormal();
    vec3 view = normalize(towardsEye(eye));
    // Near a silhouette, the normal of a face in sight may point away a little.
    color.rgb = lit(color.rgb, dot(n, view) < -0.25 ? -n : n, view, itemMaterial);
#elif !UNLIT
    shadingNormal = eyeNormal();
    viewDirection = towardsEye(eye);
    eyePoint = eye;
    uv = vec2(ownUv.x, 1.0 - ownUv.y);
    backColor = itemBackColor.rgb;
    material = vec3(itemMaterial, 2.0 * flags.w - 1.0);
#endif
    // A face's corners share its opacity, so one of the other pass collapses to a point outside the view.
    if (pass < 2 && (color.a < 1.0) != (pass == 1)) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
