// Each primitive is bounded, picked and measured as its numbers say.
const {same, near, refusal} = trammel.expect;
const {model, view} = trammel;
const root2 = Math.SQRT1_2;
const square = (x, y, size) => [[x, y], [x + size, y], [x + size, y + size], [x, y + size]];
const flat = [[0, 0], [10, 0], [20, 0], [0, 10], [10, 10], [20, 10]];

// Its kind and numbers; its bounds; a point on it, what is picked there, and what that measures.
const cases = [
    ["markers", {points: [[0, 0], [20, 10]], marker: "square", marker_size: 30}, [0, 0, 20, 10], [22, 11], "point", {position: [20, 10, 0]}],
    ["line", {from: [0, 0], to: [30, 40]}, [0, 0, 30, 40], [15, 20], "edge", {length: 50}],
    ["polyline", {points: square(0, 0, 20), closed: true}, [0, 0, 20, 20], [0, 10], "edge", {length: 20}],
    ["infinite_line", {from: [0, 0], to: [1, 0]}, [0, 0, 1, 0], [-40, 0], "edge", {direction: [1, 0, 0]}],
    ["ray", {from: [0, 0], to: [0, 1]}, [0, 0, 0, 1], [0, 40], "edge", {direction: [0, 1, 0]}],
    ["circle", {center: [5, 5], radius: 20}, [-15, -15, 25, 25], [5, 25], "edge", {radius: 20, length: 40 * Math.PI, center: [5, 5, 0]}],
    ["arc", {radius: 20, from: 270, to: 90}, [0, -20, 20, 20], [20, 0], "edge", {radius: 20, length: 20 * Math.PI}],
    ["wedge", {radius: 20, from: 0, to: 90}, [0, 0, 20, 20], [6, 6], "face", {normal: [0, 0, 1]}],
    ["chord", {radius: 20, from: 0, to: 180}, [-20, 0, 20, 20], [0, 10], "face", {normal: [0, 0, 1]}],
    ["ellipse", {radii: [30, 10]}, [-30, -10, 30, 10], [0, 10], "edge", {major_radius: 30, minor_radius: 10}],
    ["elliptical_arc", {radii: [10, 30], from: 0, to: 180}, [-10, 0, 10, 30], [0, 30], "edge", {major_radius: 30}],
    ["polygon", {points: square(0, 0, 30), holes: [square(10, 10, 10)]}, [0, 0, 30, 30], [5, 5], "face", {area: 800}],
    ["quad_mesh", {points: flat, columns: 3}, [0, 0, 20, 10], [6, 5], "face", {area: 200}],
    ["shell", {points: flat, faces: [[0, 1, 4, 3], [1, 2, 5, 4]], regions: [0, 1]}, [0, 0, 20, 10], [5, 5], "face", {area: 100}],
    ["cylinder", {from: [0, 0, -9], to: [0, 0, 0], radius: 20}, [-20, -20, 20, 20], [5, 5], "face", {normal: [0, 0, 1]}],
    ["polycylinder", {points: [[0, 0], [30, 0], [30, 30]], radius: 5}, [0, -5, 35, 30], [15, 0], "face", {}],
    ["nurbs_curve", {points: [[20, 0], [20, 20], [0, 20]], weights: [1, root2, 1]}, [0, 0, 20, 20], [20 * root2, 20 * root2], "edge", {}],
    ["nurbs_surface", {points: flat, columns: 3, trims: [square(0, 0, 1), square(0.5, 0.25, 0.25)]}, [0, 0, 20, 10], [5, 5], "face", {area: 187.5}],
    ["grid", {cells: [4, 2], spacing: 10}, [-20, -10, 20, 10], [10, 5], "edge", {length: 20}],
    ["radial_grid", {rings: 2, spokes: 4, spacing: 10}, [-20, -20, 20, 20], [10 * root2, 10 * root2], "edge", {radius: 10}],
    ["image", {pixels: ["red", "blue"], columns: 2, width: 40}, [-20, -10, 20, 10], [5, 5], "face", {area: 800}],
    ["text", {text: "Hello", size: 10}, null, [12, 3], "part", {}],
    ["text", {text: "Hello", on_screen: true}, [0, 0, 0, 0], [6, 1], "part", {}],
];

for (const [kind, spec, box, point, element, values] of cases) {
    try {
        const made = model.insert(kind, spec);
        view.camera = {target: [0, 0, 0], direction: [0, 0, -1], up: [0, 1, 0], height: 100};
        const {min, max} = made.bounds;
        if (box) near([min[0], min[1], max[0], max[1]], box, 1e-3);
        const pick = view.pick(view.project(point));
        same([pick.segment.id, pick.kind], [made.id, element]);
        same(view.pick(view.project([-45, -45])), null);
        for (const key of Object.keys(values)) near(trammel.measure(pick)[key], values[key], 1e-4);
        made.selectable = false;
        same(view.pick(view.project(point)), null);
        made.remove();
    } catch (error) {
        throw new Error(`${kind}: ${error.message}`);
    }
}

// A number that comes from triangles says so.
const disc = model.insert("circle", {radius: 10, filled: true});
const area = trammel.measure(trammel.nearest("face", [0, 0, 0]));
if (!area.approximate.includes("area")) near(area.area, 100 * Math.PI);
disc.remove();

refusal(() => model.insert("blob", {}), "one of markers, line");
refusal(() => model.insert("circle", {radius: -1}), "above zero");
refusal(() => model.insert("polygon", {points: [[0, 0], [1, 1], [2, 2]]}), "encloses nothing");
refusal(() => model.insert("shell", {points: flat, faces: [[0, 1, 9]]}), "three or more of the points");
refusal(() => model.insert("nurbs_curve", {points: flat, knots: [0, 1]}), "10 knots");
refusal(() => model.insert("markers", {points: flat, marker: "squiggle"}), "one of point, plus");
refusal(() => model.insert("grid", {cells: 1e9, spacing: 1}), "too many");
same(model.children, []);

same(["teal", "#008080", "rgb(0, 128, 128)", "hsv(180, 1, 0.502)", "HLS(180, 0.251, 1)"].map(trammel.color), Array(5).fill("#008080"));
same(trammel.color("viridis(1)"), "#fde725");
same(trammel.attributes.find(each => each.name === "marker").choices.length >= 30, true);
