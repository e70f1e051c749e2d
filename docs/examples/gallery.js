// Every primitive and attribute, each in a tile of its own.
//     trammel script gallery.js --size 1400x1000 --arg gallery.png
const kColumns = 7;
const gallery = trammel.model.add("Gallery");
let count = 0;

// Within a tile, things lie between -40 and 40.
function tile(name, fill) {
    const segment = gallery.add(name).translate([100 * (count % kColumns), -100 * Math.floor(count / kColumns), 0]);
    count++;
    segment.insert("text", {name: "Caption", text: name, at: [0, -46, 0], size: 7, align: "center", text_color: "dimgray"});
    fill(segment);
}

const range = n => Array.from({length: n}, (_, i) => i);
const sheet = (n, point) => range(n * n).map(i => point(2 * (i % n) / (n - 1) - 1, 2 * Math.floor(i / n) / (n - 1) - 1));
const square = (x, y, size) => [[x, y], [x + size, y], [x + size, y + size], [x, y + size]];
const choicesOf = name => trammel.attributes.find(each => each.name === name).choices;
const cubeFaces = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
const cubePoints = size => range(8).map(i => [1, 2, 4].map(bit => i & bit ? size : -size));
const middleOf = segment => segment.world.slice(12, 15);
const tilt = segment => segment.rotate(-30, [0, 1, 0], middleOf(segment)).rotate(25, [1, 0, 0], middleOf(segment));
const cube = (t, spec, size) => tilt(t.insert("shell", Object.assign({points: cubePoints(size ?? 20), faces: cubeFaces}, spec)));

tile("Markers", t => choicesOf("marker").forEach((marker, i) =>
    t.insert("markers", {name: marker, points: [[11 * (i % 7) - 33, 34 - 12 * Math.floor(i / 7)]], marker, marker_size: 13})));
tile("Own, in the model", t => t.insert("markers", {
    points: [[-22, 0], [0, 14], [22, 0]], colors: ["crimson", "seagreen", "royalblue"], marker_in_model: true,
    marker: "circle 0 0 1; disc -.35 .3 .14; disc .35 .3 .14; arc 0 0 .6 200 340", marker_size: 22}));
tile("Line patterns", t => choicesOf("line_pattern").concat("2 2 9 5").forEach((line_pattern, i) =>
    t.insert("line", {from: [-38, 36 - 8 * i], to: [38, 36 - 8 * i], line_pattern})));
tile("Polylines, weights", t => range(4).forEach(i => t.insert("polyline", {
    points: range(5).map(k => [18 * k - 36, 24 - 17 * i + 9 * (k % 2)]), line_width: 1 + i, line_color: `hsv(${70 * i}, 0.8, 0.8)`})));
tile("Circle, arc", t => {
    t.insert("circle", {radius: 32});
    t.insert("arc", {radius: 22, from: 30, to: 270, color: "crimson", line_width: 2});
    t.insert("circle", {radius: 10, filled: true, color: "gold"});
});
tile("Wedge, chord", t => {
    t.insert("wedge", {center: [-8, 4], radius: 30, from: 60, to: 200, color: "hls(200, 0.6, 0.8)"});
    t.insert("chord", {center: [6, 0], radius: 30, from: -120, to: 30, color: "rgb(240, 150, 60)"});
});
tile("Ellipses", t => {
    t.insert("ellipse", {radii: [26, 12], reference: [1, 1, 0], filled: true, color: "plum"});
    t.insert("elliptical_arc", {radii: [38, 26], from: -40, to: 220, line_width: 2});
});

tile("Polygon with holes", t => t.insert("polygon", {
    points: [[-36, -30], [36, -30], [36, 12], [0, 36], [-36, 12]], holes: [square(-24, -16, 18), square(6, -16, 18)], color: "tan"}));
tile("Quad mesh", t => tilt(t.insert("quad_mesh", {
    columns: 17, points: sheet(17, (x, y) => [30 * x, 30 * y, 7 * Math.sin(4 * x) * Math.cos(3 * y)]), color: "cadetblue",
    two_sided: true, back_color: "khaki"})));
tile("Face colours", t => cube(t, {face_colors: range(6).map(i => `rainbow(${i / 5})`)}));
tile("Vertex colours", t => cube(t, {vertex_colors: cubePoints(1).map(p => `rgb(${p.map(x => 127 + 127 * x)})`)}));
tile("Regions, edges", t => cube(t, {regions: [0, 0, 1, 1, 1, 1], region_colors: ["white", "slategray"], line_width: 2,
                                     edge_colors: [[4, 5, "red"], [5, 7, "red"], [7, 6, "lime"], [6, 4, "lime"]]}));
tile("Cylinders", t => {
    t.insert("cylinder", {from: [-30, -24, 0], to: [-20, 22, 25], radius: 10, color: "silver", metallic: 1, roughness: 0.2});
    t.insert("polycylinder", {points: [[4, -28, 0], [30, -12, 0], [8, 10, 8], [30, 30, 24]], radii: [7, 6, 5, 4], color: "coral"});
});
tile("NURBS curve", t => {
    const points = [[-36, -24], [-26, 34], [0, -34], [20, 34], [36, -10]];
    t.insert("polyline", {points, line_pattern: "dotted"});
    t.insert("markers", {points, marker: "square-filled", marker_size: 7, marker_color: "gray"});
    t.insert("nurbs_curve", {points, weights: [1, 1, 3, 1, 1], color: "royalblue", line_width: 2});
});

tile("Trimmed NURBS", t => tilt(t.insert("nurbs_surface", {
    columns: 4, points: sheet(4, (x, y) => [30 * x, 30 * y, 16 * (y * y - x * x)]), color: "mediumseagreen",
    trims: [square(0, 0, 1), {degree: 2, points: [[.5, .25], [.75, .25], [.75, .75], [.25, .75], [.25, .25], [.5, .25]]}]})));
tile("Grids", t => {
    t.insert("grid", {center: [-18, 16], cells: 5, spacing: 7, color: "gray"});
    t.insert("radial_grid", {center: [16, -14], rings: 3, spokes: 12, spacing: 7, color: "teal"});
});
tile("Image", t => t.insert("image", {width: 66, columns: 8, smooth: false,
                                      pixels: sheet(8, (x, y) => `inferno(${1 - Math.hypot(x, y + 0.3) / 1.7})`)}));
tile("Text", t => {
    t.insert("text", {text: "Größe Ωμέγα\nРазмер שלום", at: [0, 36], size: 10, align: "center", valign: "top"});
    t.insert("text", {text: "slanted", at: [-38, -4], size: 10, slant: 15, color: "crimson"});
    t.insert("text", {text: "turned", at: [14, -24], size: 10, rotation: 45});
    t.insert("text", {text: "too small to read\nis drawn as bars", at: [-36, -22], size: 1.5});
});
tile("Rules, on screen", t => {
    ["underline", "overline", "strike"].forEach((rule, i) => t.insert("text", {text: rule, at: [-36, 26 - 15 * i], size: 10, [rule]: true}));
    t.insert("text", {text: "13 pixels", at: [-36, -24], on_screen: true, size: 13, color: "teal"});
});
tile("GD&T", t => t.insert("text", {text: "⏤⏥○⌭⌒⌓⟂\n∠∥⌖◎⌯↗⌰\n⌀ 0.05 ⓂⓁⓅ\n⌴⌵↧ⒻⒺⓈⓉ", size: 10, align: "center", valign: "middle"}));
tile("Face patterns", t => choicesOf("face_pattern").slice(1).forEach((face_pattern, i) =>
    t.insert("polygon", {points: square(25 * (i % 3) - 36, 14 - 24 * Math.floor(i / 3), 22), face_pattern, color: "lightskyblue", lit: false})));

const hill = (x, y) => Math.exp(-2 * (x * x + y * y)) + 0.3 * x;
const field = (t, spec) => t.insert("quad_mesh", Object.assign({
    columns: 13, points: sheet(13, (x, y) => [34 * x, 34 * y]), values: {Hill: sheet(13, hill)}, scalars: "Hill", lit: false, legend: false}, spec));
tile("Smooth values", t => field(t, {color_map: ["navy", "white", "darkred"]}));
tile("Bands, isolines", t => field(t, {bands: 6, isolines: true, scalar_min: 0, scalar_max: 1}));
tile("Values on faces", t => cube(t, {face_values: {Load: range(6)}, scalars: "Load", color_map: "coolwarm", legend: false}));
tile("Kinds shown", t => {
    cube(t, {faces_visible: false, edge_color: "teal"}, 13).translate([-18, 14, 0]);
    cube(t, {edges_visible: false, faces_selectable: false}, 13).translate([18, -12, 0]);
});
tile("Priority", t => ["tomato", "gold", "skyblue"].forEach((color, i) =>
    t.insert("polygon", {points: square(16 * i - 36, 14 * i - 30, 38), color, priority: 2 * [1, 2, 0][i]})));
tile("Overlay, opacity", t => {
    cube(t, {color: "steelblue"}, 17).translate([-10, 6, 0]);
    t.insert("circle", {center: [18, -12, 40], radius: 18, filled: true, color: "orange", opacity: 0.5});
    t.insert("wedge", {center: [-16, 10, -60], radius: 14, from: 30, to: 330, color: "yellow", overlay: true});
});
tile("Facing, fixed size", t => {
    const sign = tilt(t.add("Sign", {screen_facing: true, fixed_size: true}));
    sign.insert("polygon", {points: square(-32, -32, 64), color: "seagreen", lit: false});
    sign.insert("text", {text: "64 px", size: 18, align: "center", valign: "middle", color: "white"});
});

tile("Include, style, lock", t => {
    const style = trammel.styles.add("Warning", {color: "orange"});
    const part = trammel.library.add("Disc", {role: "part"});
    part.insert("circle", {radius: 11, filled: true});
    part.style = style;
    t.include(part).translate([-25, 0, 0]);
    t.include(part, {color: "teal"});
    t.add("Locked").set({color: "purple"}, {lock: true}).include(part, {color: "teal"}).translate([25, 0, 0]);
});
tile("Name sets", t => {
    ["plain", "faint", "marked", "gone"].forEach((name, i) =>
        t.insert("circle", {center: [38 * (i % 2) - 19, 20 - 36 * (i >> 1)], radius: 15, filled: true, color: "crimson",
                            highlight_color: "limegreen", names: ["discs", name]}));
    trammel.view.filters = {translucent: {include: ["faint"]}, highlighted: {include: ["marked"]}, invisible: {include: ["gone"]}};
});
tile("Cap, cut line", t => {
    t.insert("cylinder", {from: [0, 0, 0], to: [0, 0, 200], radius: 30, cap_color: "khaki", cap_pattern: "crosshatch",
                          cut_line_color: "red", cut_line_width: 3});
    trammel.section = [{origin: [0, 0, 150], normal: [0, 0, 1]}];
});
tile("Callback", t => t.insert("markers", {points: [[-30, 0], [30, 0]]}).onTraverse(seen =>
    ({kind: "text", text: seen.pixels > 20 ? "near" : "far", size: 20, align: "center", color: "teal"})));
tile("Window", t => {
    const inner = cube(t, {color: "goldenrod"});
    trammel.windows = [{shows: inner, exclusive: true, anchor: middleOf(t), outline: [[-62, -56], [62, 56]],
                        camera: {projection: "perspective", field_of_view: 70}}];
});
tile("Clip region", t => {
    const inner = field(t, {bands: 12});
    const star = range(10).map(i => [Math.sin, x => -Math.cos(x)].map(f => (i % 2 ? 26 : 62) * f(i * Math.PI / 5)));
    trammel.windows = trammel.windows.concat({shows: inner, exclusive: true, opaque: false, anchor: middleOf(t), outline: star});
});
tile("Endless lines", t => {
    t.insert("infinite_line", {from: [0, -52], to: [1, -52], line_pattern: "center", color: "gray"});
    t.insert("ray", {from: [-30, -20], to: [-20, -14], color: "crimson"});
    t.insert("ray", {from: [-30, -20], to: [-20, -21], color: "royalblue"});
});

trammel.view.camera = {target: [300, -205, 0], direction: [0, 0, -1], up: [0, 1, 0], height: 520};
if (trammel.arguments[0]) trammel.run("file.save_picture", {file: trammel.arguments[0], size: {width: trammel.view.size[0]}});
