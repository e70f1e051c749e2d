uniform bool isEdge;  // otherwise a free curve or a point, which takes the item's colour

out vec4 color;

void main() {
    color = isEdge ? vec4(ownColor.a > 0.0 ? ownColor.rgb : edgeColor.rgb, edgeColor.a) : resolvedColor(itemColor);
    vec3 eye = eyePosition();
    clipAt(eye);
    gl_Position = projection * vec4(eye, 1.0);
}
