// Copying, moving, grouping and deleting keep places and looks; all of it is undone as one, and saved.
const {same, near, refusal} = trammel.expect;
const {model, library} = trammel;
const names = segments => segments.map(each => each.name);
const outline = segment => [segment.id, segment.name, segment.color, segment.bounds, segment.children.map(outline)];

const bolt = library.add("Bolt", {role: "part"});
bolt.insert("line", {name: "Shank", from: [0, 0], to: [10, 0]});
const left = model.add("Left").translate([0, 100, 0]).rotate(90, [0, 0, 1]);
const right = model.add("Right").scale(2);
const first = left.include(bolt, {name: "Bolt 1"});
const second = left.include(bolt, {name: "Bolt 2"}).translate([0, 0, 7]);
first.children[0].set({color: "red"}, {occurrence: true});
same([first.children[0].color, second.children[0].color], ["#ff0000", "#b9bec6"]);

same(names(trammel.findAll("*/Bolt ?")), ["Bolt 1", "Bolt 2"]);
same(trammel.findAll("**/Shank").length, 2);
same(trammel.findAll("/**/S*k").length, 3);
same(names(trammel.findAll("Left/*[2]")), ["Bolt 2"]);

// A dimension follows its part, and goes with it.
trammel.pin([trammel.nearest("edge", first.bounds.max)]);
const before = first.bounds;
first.moveTo(right);
same(first.path, "/model/Right/Bolt 1");
near(first.bounds.min.concat(first.bounds.max), before.min.concat(before.max));
same(first.children[0].color, "#ff0000");
const copy = first.copy(model);
near(copy.bounds.max, before.max);
same(copy.children[0].color, "#ff0000");
const group = trammel.group([copy, second], "Both");
same(names(group.children).sort(), ["Bolt 1", "Bolt 2"]);
same(second.path, "/model/Both/Bolt 2");
refusal(() => group.moveTo(second), "contain itself");
refusal(() => bolt.include(group), "contain itself");
const canExportDimensions = () => trammel.run("view.fit") ?? trammel.commands.find(each => each.id === "file.export_dimensions").enabled;
same(canExportDimensions(), true);
right.remove();
same(canExportDimensions(), false);
refusal(() => first.name, "no longer exists");

// Values that depend on the place are each occurrence's own.
const dots = library.add("Dots");
dots.insert("markers", {points: [[0, 0], [1, 0]]});
const pair = model.add("Pair");
[0, 50].forEach(x => pair.include(dots).translate([x, 0, 0]));
pair.children[1].children[0].set({color: "lime"}, {occurrence: true});
pair.setValues("x", point => point[0]);
same(new Set(pair.findAll("*/*").map(each => each.id)).size, 2);
same(pair.findAll("*/*").map(each => each.color), ["#b9bec6", "#00ff00"]);

// The later parent, the gaps in the ids and the order all come back from a review.
left.moveTo(model.add("Later"), 0);
pair.moveTo(model, 0);
model.line_width = 3;
const whole = outline(model);
trammel.run("edit.undo");
same(model.children, []);
trammel.run("edit.redo");
same(outline(model), whole);
trammel.run("file.save_as", {file: "edited.trammel"});
trammel.run("file.open", {files: ["edited.trammel"]});
same(outline(model), whole);
same(model.line_width, 3);
