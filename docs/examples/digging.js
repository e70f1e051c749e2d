// The excavator digs, by turning the segments of its joints.
//     trammel script digging.js ../../resources/excavator.step --arg digging.png
const find = name => trammel.find("**/" + name);
const pin = name => find(`Pin * (${name} pin)`);
const plus = (a, b, share = 1) => a.map((x, i) => x + share * b[i]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [0, 1, 2].map(i => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
const originOf = segment => segment.world.slice(12, 15);

// All joints turn about this axis, each at its segment's origin.
const axis = find("Boom").world.slice(4, 7);
const turn = (segment, degrees) => segment.rotate(degrees, axis, originOf(segment));

// Within the plane that it turns in.
function moveTo(segment, point) {
    const way = plus(point, originOf(segment), -1);
    return segment.translate(plus(way, axis, -dot(way, axis)));
}

function aim(segment, from, to) {
    const [now, wanted] = [segment.world.slice(0, 3), plus(to, from, -1)];
    turn(moveTo(segment, from), Math.atan2(dot(cross(now, wanted), axis), dot(now, wanted)) * 180 / Math.PI);
}

// The bars of the bucket's linkage are all of one length, and meet at the knuckle.
function followLinkage() {
    const [rocker, link] = ["Rocker", "Bucket link"].map(name => originOf(pin(name)));
    const way = plus(link, rocker, -1);
    const knuckle = plus(plus(rocker, way, 0.5), cross(way, axis), Math.sqrt(340 * 340 / dot(way, way) - 0.25));
    moveTo(pin("Knuckle"), knuckle);
    for (const bar of trammel.findAll("**/* rocker)")) aim(bar, rocker, knuckle);
    for (const bar of trammel.findAll("**/* link)")) aim(bar, knuckle, link);
}

function followCylinder(name, pinName) {
    const [cylinder, end] = [find(name), originOf(pin(pinName))];
    aim(cylinder, originOf(cylinder), end);
    moveTo(find(name + " rod"), end);
}

// Degrees for the boom, the arm and the bucket: reach out, bite, and pull in.
const kStrokes = [[4, -14, -30], [26, 0, 10], [-6, 20, 34]];
const kSteps = 12;

for (const stroke of kStrokes) {
    for (let step = 0; step < kSteps; step++) {
        ["Boom", "Arm", "Bucket"].forEach((name, i) => turn(find(name), stroke[i] / kSteps));
        followLinkage();
        followCylinder("Boom cylinder", "Boom cylinder rod");
        followCylinder("Arm cylinder", "Arm cylinder rod");
        followCylinder("Bucket cylinder", "Knuckle");
        trammel.update(trammel.arguments[0] ? 0 : 40);
    }
}

trammel.run("view.fit");
if (trammel.arguments[0]) trammel.run("file.save_picture", {file: trammel.arguments[0], size: {width: trammel.view.size[0]}});
