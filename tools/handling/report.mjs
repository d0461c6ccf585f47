// Measures the car on every terrain, and rewrites the table in docs/tuning.md and its plot.
//
//     ./build.sh build && node tools/handling/report.mjs
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { inRoot } from "../paths.mjs";
import { measure } from "./measure.mjs";

const [WIDTH, HEIGHT, MARGIN] = [400, 300, 50]; // px, of one chart and around it

/** @typedef {{ name: string, colour: string, points: number[][] }} Line */
/** @typedef {{ label: string, end: number, step: number }} Axis */

/**
 * @param {number} left
 * @param {string} title
 * @param {Axis} across
 * @param {Axis} up
 * @param {Line[]} lines
 */
function chart(left, title, across, up, lines) {
  /** @param {number[]} point */
  const place = ([x, y]) => [(x / across.end) * WIDTH, (1 - y / up.end) * HEIGHT].map((value) => value.toFixed(1));
  /** @param {Axis} axis */
  const marks = ({ end, step }) => Array.from({ length: end / step + 1 }, (_, i) => i * step);
  const parts = [
    `<text x="${WIDTH / 2}" y="-16" font-size="15">${title}</text>`,
    `<text x="${WIDTH / 2}" y="${HEIGHT + 36}">${across.label}</text>`,
    `<text transform="translate(-34 ${HEIGHT / 2}) rotate(-90)">${up.label}</text>`,
  ];
  for (const value of marks(across)) {
    const [x] = place([value, 0]);
    parts.push(`<path d="M${x} 0V${HEIGHT}" stroke="#333a5c"/><text x="${x}" y="${HEIGHT + 17}">${value}</text>`);
  }
  for (const value of marks(up)) {
    const [, y] = place([0, value]);
    parts.push(`<path d="M0 ${y}H${WIDTH}" stroke="#333a5c"/><text x="-16" y="${y}" dy="4">${value}</text>`);
  }
  for (const { name, colour, points } of lines) {
    const shown = points.filter(([x, y], i) => i % 10 === 0 && x <= across.end && y <= up.end).map(place);
    const [x, y] = shown[shown.length - 1];
    parts.push(`<polyline points="${shown.join(" ")}" fill="none" stroke="${colour}" stroke-width="2.5"/>`);
    parts.push(`<text x="${x}" y="${y}" dx="5" dy="4" text-anchor="start">${name}</text>`);
  }
  return `<g transform="translate(${left} ${MARGIN})">\n${parts.join("\n")}\n</g>`;
}

const terrains = readdirSync(inRoot("assets/terrains"))
  .map((file) => {
    const terrain = basename(file, ".json");
    const { particle_colour: colour } = JSON.parse(readFileSync(inRoot(`assets/terrains/${file}`), "utf8"));
    return { terrain, colour, ...measure({ terrain }) };
  })
  .sort((a, b) => b.cornering - a.cornering);

const launches = terrains.map(({ terrain, colour, launch }) => ({
  name: terrain,
  colour,
  points: launch.map(({ seconds, speed }) => [seconds, speed * 3.6]),
}));
const corners = terrains.map(({ terrain, colour, corner }) => ({
  name: terrain,
  colour,
  points: corner.map(({ x, z }) => [x - corner[0].x, z]),
}));
const size = `width="${2 * WIDTH + 5 * MARGIN}" height="${HEIGHT + 2 * MARGIN}"`;
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="12" text-anchor="middle" fill="#fff">`,
  `<rect ${size} fill="#141a2e"/>`,
  chart(
    MARGIN,
    "Full throttle from rest",
    { label: "s", end: 20, step: 5 },
    { label: "km/h", end: 175, step: 25 },
    launches,
  ),
  chart(
    WIDTH + 3.5 * MARGIN,
    "Four seconds of full steering from 50 km/h",
    { label: "m ahead", end: 80, step: 10 },
    { label: "m to the side", end: 60, step: 10 },
    corners,
  ),
  "</svg>\n",
];
writeFileSync(inRoot("docs/handling.svg"), svg.join("\n"));

/** @type {(value: number, digits: number, unit: string) => string} */
const cell = (value, digits, unit) => (Number.isNaN(value) ? "not reached" : `${value.toFixed(digits)} ${unit}`);
const rows = terrains.map(({ terrain, to50, to100, stopping, cornering }) => {
  const wet = ["rain", "snow"].map((weather) => cell(measure({ terrain, weather }).cornering, 2, "g"));
  const dry = [cell(to50, 1, "s"), cell(to100, 1, "s"), cell(stopping, 0, "m"), cell(cornering, 2, "g")];
  return `| ${[terrain, ...dry, ...wet].join(" | ")} |`;
});
const table = [
  "| terrain | 0-50 km/h | 0-100 km/h | stop from 100 km/h | cornering | in rain | in snowfall |",
  "| --- | --- | --- | --- | --- | --- | --- |",
  ...rows,
].join("\n");
const page = inRoot("docs/tuning.md");
writeFileSync(page, readFileSync(page, "utf8").replace(/^\| terrain \| 0-50.*(\n\|.*)*/m, table));
console.log(table);
