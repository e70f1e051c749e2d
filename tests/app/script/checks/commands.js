// Commands, measuring and exporting on the sample, and a command of the script's own.
const {same, near, refusal} = trammel.expect;

const pin = trammel.find("**/Pin 50 x 260 (Arm pivot pin)");
const {min, max} = pin.bounds;
const end = trammel.nearest("edge", min.map((x, i) => (x + max[i]) / 2));
same(trammel.measure(end).exact, true);
const volume = trammel.measure(pin);
same(volume.approximate.includes("volume"), false);

// What is measured follows the segment.
const tooth = trammel.find("**/Bucket tooth (Tooth 1)");
const gap = trammel.measure(pin, tooth).distance;
trammel.find("**/Arm").rotate(30, pin.world.slice(4, 7), pin.world.slice(12, 15));
near(trammel.measure(pin, tooth).distance, gap, 0.5);

trammel.selection = [pin];
trammel.run("edit.color", {color: "hsv(120, 1, 1)"});
same(pin.color, "#00ff00");
trammel.run("edit.rename", {name: "Pivot"});
trammel.run("layer.add", {name: "Checked"});
same([pin.name, pin.names], ["Pivot", ["Checked"]]);
trammel.run("file.export", {file: "pin.step", scope: "selection"});
refusal(() => trammel.run("file.export", {file: "nowhere/pin.step"}), "nowhere/pin.step");
refusal(() => trammel.run("edit.color"), "needs “color”");

let count = 0;
same(trammel.command({id: "count", title: "Count", run: args => { count += args.by; }}), "user.count");
trammel.run("user.count", {by: 2});
same(count, 2);
refusal(() => trammel.command({id: "open", title: "Open", shortcut: "Ctrl+O", run() {}}), "taken by “file.open”");

// Every command that needs no argument runs without a window.
const leaves = /^(file\.(close|quit|new|sample|reload|next_in|previous_in)|style\.ray|view\.play|user\.)/;
for (const {id, parameters} of trammel.commands) {
    trammel.selection = trammel.findAll("**/Bucket tooth*").slice(0, 1);
    if (parameters.length === 0 && !leaves.test(id) && trammel.commands.find(each => each.id === id).enabled) trammel.run(id);
}

trammel.run("file.open", {files: ["pin.step"]});
near(trammel.measure(trammel.model.children[0]).volume, volume.volume, 1e-3);
