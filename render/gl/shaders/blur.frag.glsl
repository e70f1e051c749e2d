// The shadow on the ground, from the depths that are seen from below. What is higher up throws a wider and fainter one.
in vec2 place;
out vec4 fragment;

uniform sampler2D depths;
uniform vec2 heights;  // the ground's z, and the model's height

void main() {
    const int samples = 192;
    float sum = 0.0;
    float weights = 0.0;
    for (int i = 0; i < samples; ++i) {
        float away = (float(i) + 0.5) / float(samples);
        vec2 there = place + 0.06 * away * vec2(cos(2.39996 * float(i)), sin(2.39996 * float(i)));
        float depth = textureLod(depths, there, 0.0).r;
        float height = clamp((heights.x - eyePointAt(there, depth).z) / heights.y, 0.0, 1.0);
        weights += 1.0 - 0.8 * away;
        if (depth < 1.0) sum += (1.0 - 0.8 * away) * (1.0 - 0.85 * sqrt(height));
    }
    fragment = vec4(sum / weights);
}
