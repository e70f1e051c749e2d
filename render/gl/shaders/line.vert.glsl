uniform bool isEdge;  // otherwise a free curve or a point, which takes the item's colour
uniform float strength;

flat out vec4 color;
#if DASHED
flat out vec2 lineEnd;
#endif

void main() {
    color = isEdge ? vec4(ownColor.a > 0.0 ? ownColor.rgb : edgeColor.rgb, edgeColor.a) : resolvedColor(itemColor);
    color.a *= strength;
    placeAt(eyePosition());
#if DASHED
    lineEnd = gl_Position.xy / gl_Position.w;
#endif
}
