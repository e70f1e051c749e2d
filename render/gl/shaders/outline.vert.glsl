uniform float strength;

out float facing;
out vec4 lineColor;

void main() {
    vec3 eye = eyePosition();
    // The offset keeps a plane that is seen edge on from flickering between the two signs.
    facing = dot(eyeNormal(), normalize(towardsEye(eye))) - 0.002;
    lineColor = vec4(edgeColor.rgb, edgeColor.a * strength);
    placeAt(eye);
}
