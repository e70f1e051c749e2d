// A curved face's outline runs where its normal turns from facing the eye to facing away.
layout(triangles) in;
layout(line_strip, max_vertices = 2) out;

in float facing[];
in vec4 lineColor[];
out vec4 color;

void main() {
    for (int a = 0; a < 3; ++a) {
        int b = (a + 1) % 3;
        if ((facing[a] > 0.0) == (facing[b] > 0.0)) continue;
        color = lineColor[0];
        gl_Position = mix(gl_in[a].gl_Position, gl_in[b].gl_Position, facing[a] / (facing[a] - facing[b]));
        EmitVertex();
    }
}
