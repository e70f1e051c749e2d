// A temperature field on the excavator's bucket, with contours and a legend.
//     trammel script temperature.js ../../resources/excavator.step --arg temperature.png
const part = trammel.find("**/Bucket");
const {min, max} = part.bounds;
const size = Math.hypot(...max.map((x, i) => x - min[i]));

// Heat spreads from one corner into air of 20 °C.
const source = [max[0], min[1], min[2]];
const temperatureAt = point => 20 + 160 * Math.exp(-2.2 * Math.hypot(...point.map((x, i) => x - source[i])) / size);

part.setValues("°C", temperatureAt, size / 60);
part.set({scalars: "°C", color_map: "inferno", scalar_min: 20, scalar_max: 180, bands: 8, isolines: true});

trammel.selection = [part];
trammel.run("edit.isolate");
if (trammel.arguments[0]) trammel.run("file.save_picture", {file: trammel.arguments[0], size: {width: trammel.view.size[0]}});
