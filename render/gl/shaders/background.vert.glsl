uniform vec3 top;
uniform vec3 bottom;

out vec4 color;

// One triangle that covers the view.
void main() {
    vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    color = vec4(mix(bottom, top, corner.y), 1.0);
    gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
}
