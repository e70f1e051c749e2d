// A curved face's outline runs where its normal turns from facing the eye to facing away.
layout(triangles) in;
layout(line_strip, max_vertices = 2) out;

in float facing[];
in vec4 lineColor[];
flat out vec4 color;
#if DASHED
flat out vec2 lineEnd;
#endif
#if CUT
out float gl_ClipDistance[6];
#endif

// An input's clip distances take only a constant index.
#define CARRY(i) gl_ClipDistance[i] = mix(gl_in[a].gl_ClipDistance[i], gl_in[b].gl_ClipDistance[i], share)

void main() {
    for (int a = 0; a < 3; ++a) {
        int b = (a + 1) % 3;
        if ((facing[a] > 0.0) == (facing[b] > 0.0)) continue;
        color = lineColor[0];
        float share = facing[a] / (facing[a] - facing[b]);
        gl_Position = mix(gl_in[a].gl_Position, gl_in[b].gl_Position, share);
#if DASHED
        lineEnd = gl_Position.xy / gl_Position.w;
#endif
#if CUT
        CARRY(0); CARRY(1); CARRY(2); CARRY(3); CARRY(4); CARRY(5);
#endif
        EmitVertex();
    }
}
