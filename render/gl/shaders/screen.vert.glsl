// One triangle that covers the target.
uniform vec4 tile;  // its corner and its size, as shares of the whole picture
uniform vec4 top;
uniform vec4 bottom;

out vec2 place;
out vec2 wholePlace;
out vec4 backdrop;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    wholePlace = tile.xy + place * tile.zw;
    backdrop = mix(bottom, top, wholePlace.y);
    gl_Position = vec4(2.0 * place - 1.0, 0.0, 1.0);
}
