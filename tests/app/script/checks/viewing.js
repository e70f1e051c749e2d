// Cameras, windows, filters and callbacks, as picking sees them.
const {same, near, refusal} = trammel.expect;
const {model, view} = trammel;
const plate = (name, z, spec) => model.insert("polygon", Object.assign({name, points: [[-20, -20, z], [20, -20, z], [20, 20, z], [-20, 20, z]]}, spec));
const [upper, lower] = [plate("Upper", 10, {names: ["lids", "steel"]}), plate("Lower", 0, {names: ["steel"]})];
const at = pixel => view.pick(pixel)?.segment.name ?? null;
const middle = [200, 150];
const square = {projection: "orthographic", target: [0, 0, 0], direction: [0, 0, -1], up: [0, 1, 0], height: 100};

view.camera = square;
near(view.project([10, 10, 30]), [230, 120]);
view.camera = {projection: "cavalier"};
near(Math.hypot(...view.project([0, 0, -10]).map((x, i) => x - middle[i])), 30);
near(view.pick(view.project([5, 5, 10])).point, [5, 5, 10], 1e-4);
view.camera = {projection: "cabinet"};
near(view.project([0, 0, -20]), [200 + 30 * Math.SQRT1_2, 150 - 30 * Math.SQRT1_2]);

// All that lies on a line from the projection point falls on one pixel, and the window fills the view.
view.camera = {projection: "perspective", reference_point: [0, 0, 0], plane_normal: [0, 0, 1], up: [0, 1, 0],
               projection_point: [30, 10, 100], window: [[-40, -20], [40, 40]]};
near(view.project([-40, 40, 0]), [0, 0]);
near(view.project([-5, 25, 50]), [0, 0]);
near(view.pick(view.project([5, 5, 10])).point, [5, 5, 10], 1e-4);

view.camera = square;
view.camera = {front: 5};
same(at(middle), "Lower");
view.camera = {front: 5, back: 2};
same(at(middle), null);
refusal(() => view.camera = {front: 1}, "nothing could be seen");
view.camera = {front: null, back: null};

view.filters = {invisible: {include: ["steel"], exclude: ["lids"]}, pickable: {exclude: ["lids"]}};
same(at(middle), null);
view.filters = {invisible: {include: ["lids"]}};
same([at(middle), upper.visible], ["Lower", true]);
view.filters = {};
model.names = ["all"];
same(upper.names, ["all", "lids", "steel"]);

lower.overlay = true;
same(at(middle), "Lower");
lower.overlay = null;
upper.faces_selectable = false;
same(at(middle), "Lower");
upper.faces_selectable = null;

// Within a lens, a pixel is a quarter as wide.
trammel.windows = [{anchor: [0, 0, 10], outline: [[-100, -100], [100, 100]], zoom: 4}];
near(view.pick([260, 150]).point, [5, 0, 10], 1e-4);
trammel.windows = [{outline: [[0, 0], [0.25, 0.25]], shows: lower, exclusive: true, camera: {direction: [0, 0, 1]}}];
upper.visible = false;
same([at([50, 37]), at(middle)], ["Lower", null]);
trammel.windows = [];
upper.visible = null;

const sign = plate("Sign", 0, {screen_facing: true, fixed_size: true}).translate([0, 40, 0]);
view.camera = {direction: [-1, 0, 0], up: [0, 0, 1], height: 1000};
const place = view.project([0, 40, 0]);
same([at([place[0] + 12, place[1] + 12]), at([place[0] + 30, place[1]])], ["Sign", null]);
sign.remove();

view.camera = square;
upper.onTraverse(seen => ({skip: seen.pixels < 100}));
same(at(middle), "Upper");
view.camera = {height: 300};
same(at(middle), "Lower");
upper.onTraverse(() => ({kind: "circle", center: [0, 0, 10], radius: 100, filled: true}));
same(at([280, 150]), "Upper");
upper.onTraverse(null);
same(at([280, 150]), null);

trammel.lights = [{kind: "spot", position: [0, 0, 100], cone: 20, attenuation: [1, 0, 1e-4]}];
near(trammel.lights[0].cone, 20);
refusal(() => trammel.lights = Array(9).fill({kind: "point"}), "at most 8");
