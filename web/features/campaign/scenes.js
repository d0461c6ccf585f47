// What is drawn in each part of the level map. Lengths are in fourteenths of a rem, and paths start from a thing's foot.

/** @typedef {[colour: string, path: string][]} Thing Its shapes, from back to front. */

/**
 * @typedef {object} Scene
 * @property {string} ground
 * @property {[top: string, edge: string]} patch The island, mesa or clearing that each level stands on.
 * @property {string} road
 * @property {[colour: string, path: string]} border One 120-long stretch of the skyline that the part begins with.
 * @property {Thing[]} things
 */

const WHITE = "#fff";

/** @type {(dark: string, light: string) => Thing} */
const pine = (dark, light) => [
  ["#6a4630", "m-2 0v-8h4v8z"],
  [light, "m-15-6 8-13h-4l7-11h-3l7-11 7 11h-3l7 11h-4l8 13z"],
  [dark, "m0-6v-35l7 11h-3l7 11h-4l8 13z"],
];

/** @type {(wall: string, lights: string) => Thing} */
const tower = (wall, lights) => [
  [wall, "m-13 0v-38h7v-6h4v-8h2v8h4v6h9v38z"],
  ["#0c1638", "m7 0v-38h6v38z"],
  [lights, `m-10-33${"h5v4h-5zm8 0h5v4h-5zm-8 8".repeat(4)}`],
];

/** @type {(colour: string) => Thing} */
const tent = (colour) => [
  [WHITE, "m-16 0v-14l16-18 16 18v14z"],
  [colour, "m-19-13 19-19-8 19zm16 0 3-19 3 19zm11 0-8-19 19 19zm-8-19v-9l9 3-8 3zm-5 32 5-11 5 11z"],
];

/** @type {Thing} */
const WAVES = [["#8fe0f8", "m-16-8q4 4 8-2 4 6 8 0 4 6 8 2-4 7-8 2-4 5-8 0-4 5-8-2z"]];

/** @type {Thing} */
const TUFT = [["#5fb050", "m-6-8-3-8 6 5 3-9 3 9 6-5-3 8z"]];

/** @type {Thing} */
const DRIFT = [["#c8d8f4", "m-14-8q8-12 16-3 6-4 12 3z"]];

/** @type {Scene[]} The extras' fair, and then each world. */
export const SCENES = [
  {
    ground: "#8ccf62",
    patch: ["#f6dfa4", "#d9b874"],
    road: "#8a6a48",
    border: ["#5fb050", "q15-34 34-14 20-26 42-2 26-16 44 16"],
    things: [tent("#e8503a"), TUFT, TUFT, tent("#2c8ce0"), TUFT, TUFT, tent("#f2b01e"), TUFT],
  },
  {
    ground: "#24a4e0",
    patch: ["#f6dfa4", "#5fe0d8"],
    road: "#9a6a3c",
    border: ["#24a4e0", "q15-10 30 0t30 0 30 0 30 0"],
    things: [
      WAVES,
      [
        ["#e8503a", "m-16-8h32l-6 8h-20z"],
        [WHITE, "m-1-10v-28l-14 28zm3 0v-22l12 22z"],
      ],
      WAVES,
      WAVES,
      [
        ["#c9b79c", "m-15 0 5-7h20l5 7z"],
        [WHITE, "m-8-6 3-28h10l3 28z"],
        ["#e8503a", "m-7-12 1-7h12l1 7zm1-14v-7h12v7zm-1-12 7-8 7 8z"],
        ["#ffe890", "m-4-33v-5h8v5z"],
      ],
      WAVES,
      WAVES,
      [
        ["#1c3c88", "m-18-2q0-16 16-16 12 0 14 11l3-9 7 2q-2 12-12 12z"],
        [WHITE, "m-12-10h3v3h-3zm8-10-5-8 5 3 5-3z"],
      ],
    ],
  },
  {
    ground: "#f0b06a",
    patch: ["#f8d498", "#d8703c"],
    road: "#7a4a34",
    border: ["#c8583a", "l8-14h8l4-24h26l5 26h12l3-12h18l4 14h14l6-18h7l5 28"],
    things: [
      [["#3c9458", "m-4 0v-12h-9v-14q3-4 6 0v8h3v-16q4-5 8 0v11h3v-7q3-4 6 0v13h-9v17z"]],
      [
        ["#d85c36", "m-21 0 7-12 2-20h22l3 20 8 12z"],
        ["#b0442c", "m5 0-1-32h6l3 20 8 12z"],
        ["#f5cf8e", "m-12-32h22v4h-22z"],
      ],
      [["#c8844c", "m-12 0 4-7h7l4 7zm17 0 2-4h4l2 4z"]],
    ],
  },
  {
    ground: "#58ac4c",
    patch: ["#9ad868", "#3c8c44"],
    road: "#7a5234",
    border: ["#22684c", "l12-32 10 22 12-34 13 32 9-18 10 20 14-30 12 28 14-24 14 36"],
    things: [
      pine("#1c6448", "#2a8050"),
      [
        ["#f7f3ea", "m-4 0 1-12h6l1 12z"],
        ["#e0503c", "m-14-10a14 14 0 0 1 28 0z"],
        [WHITE, "m-6-17a2 2 0 1 0 .1 0zm10-4a3 3 0 1 0 .1 0z"],
      ],
      pine("#22745c", "#38985c"),
      [
        ["#6a4630", "m-3 0v-14h6v14z"],
        ["#a4dc58", "m-9-11a9 9 0 0 1-2-17 11 11 0 0 1 22 0 9 9 0 0 1-2 17z"],
      ],
    ],
  },
  {
    ground: "#e8f0fc",
    patch: ["#b4ecf8", "#84bce8"],
    road: "#46548c",
    border: ["#8c9cd8", "l26-44 18 28 12-14 10 12 22-32 32 50"],
    things: [
      [
        ["#8c9cd8", "m-24 0 24-40 24 40z"],
        ["#6878bc", "m6 0-6-40 24 40z"],
        [WHITE, "m-10-23 10-17 10 17-6-3-4 6-4-6z"],
      ],
      pine("#2a6870", "#3c8c84"),
      DRIFT,
      pine("#2a6870", "#3c8c84"),
      DRIFT,
      [
        ["#b8c8ec", "m0-19a10 10 0 1 0 .1 0zm0-11a7 7 0 1 0 .1 0z"],
        [WHITE, "m-1-18a8 8 0 1 0 .1 0zm0-11a6 6 0 1 0 .1 0z"],
        ["#e8503a", "m-7-18h14v3h-14zm7-7 9 2-9 1z"],
        ["#39446e", "m-8-28v-2h3v-7h10v7h3v2z"],
      ],
    ],
  },
  {
    ground: "#1a2a60",
    patch: ["#2c4490", "#22e4ff"],
    road: "#4a58a8",
    border: ["#101a48", "v-22h14v-16h16v24h10v-32h6v-8h3v8h7v28h14v-14h18v20h10v-26h14v38h8"],
    things: [tower("#30448c", "#ffe08c"), tower("#263874", "#22e4ff"), tower("#34509c", "#3cf0b4")],
  },
];
