// A tool: click a face, and drag the arrow to pull its part straight out.
// Copy this file into ~/.local/share/trammel/extensions, and it is in the Scripts menu.
let part = null;
let origin = null;
let normal = null;
let distance = 0;

const tip = () => origin.map((x, i) => x + normal[i] * distance);

function pullBy(step) {
    part.translate(normal.map(x => x * step));
    distance += step;
}

trammel.tool({
    id: "pull",
    title: "Pull Out",
    snaps: [],
    hint: () => part ? "Drag the arrow  ·  Esc to finish" : "Click a flat face",

    begin() { part = null; },

    click(pick) {
        const face = pick.kind === "face" ? trammel.measure(pick) : {};
        if (!face.normal) return;
        part = pick.segment.role === "body" ? pick.segment.parent : pick.segment;
        [origin, normal, distance] = [pick.point, face.normal, 0];
    },

    handles: () => part ? [{kind: "arrow", origin: tip(), axis: normal}] : [],

    pull(event) {
        if (event.phase === "begin") this.before = distance;
        pullBy(event.step);
    },

    // The host has taken the drag's edits back.
    cancel() { distance = this.before; },

    controls: () => part ? [{kind: "fact", label: "Part", text: part.name},
                            {kind: "number", id: "distance", label: "Distance", value: distance, text: "mm"}]
                         : [{kind: "note", label: "Click a flat face."}],

    control(event) { pullBy(event.value - distance); },

    draw(pen) {
        if (!part || distance === 0) return;
        pen.line(origin, tip());
        pen.tag(origin, `${distance.toFixed(1)} mm`);
    },
});
