uniform int pass;  // 0 draws the opaque faces, 1 the translucent ones, 2 all in the item's colour

out vec3 shadingNormal;
out vec3 viewDirection;
out vec4 color;
flat out float hatchSlope;  // 0 for none

void main() {
    vec3 eye = eyePosition();
    color = pass == 2 ? itemColor : resolvedColor(itemColor);
    clipAt(eye);
    hatchSlope = cutting() < 2 ? 0.0 : float(2 * cutting() - 5);
    shadingNormal = eyeNormal();
    viewDirection = towardsEye(eye);
    // A face's corners share its opacity, so one of the other pass collapses to a point outside the view.
    bool otherPass = pass != 2 && (color.a < 1.0) != (pass == 1);
    gl_Position = otherPass ? vec4(2.0, 2.0, 2.0, 1.0) : projection * vec4(eye, 1.0);
}
