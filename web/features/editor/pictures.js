// Icons of pieces, items and the editor's own tools.
import { icon } from "../../ui/icons.js";

/** @type {Record<string, string | undefined>} On the icons' grid of 24. Anything else has a plus. */
const PICTURES = {
  straight: "M8 21L10 3M16 21L14 3",
  left: "M18 21v-6a8 8 0 0 0-8-8H4M8 3L4 7l4 4",
  right: "M6 21v-6a8 8 0 0 1 8-8h6M16 3l4 4-4 4",
  jump: "M1 20q5 0 8-5v5zM17 20h6M11 11q5-7 9 4",
  loop: "M2 20h9a7 8 0 1 0-.5 0H22",
  hill: "M2 19c10 0 10-13 20-13",
  dip: "M2 6c10 0 10 13 20 13",
  ramp: "M2 19q12 0 19-12v12z",
  gap: "M2 11h6v7M22 11h-6v7",
  landing: "M22 19Q10 19 3 7v12z",
  earlier: "M15 6h7v12h-7zM11 12H2M6 8l-4 4 4 4",
  later: "M2 6h7v12H2zM13 12h9M18 8l4 4-4 4",
  hairpin: "M5 21V10a7 7 0 0 1 14 0v11",
  corkscrew: "M2 17c7 0 9-12 5-12s0 12 6 12 7-12 4-12-1 12 5 12",
  wallride: "M3 20h7q8 0 8-17M21 3v17h-5",
  pipe: "M3 6a9 12 0 0 0 18 0M12 14v.1",
  fork: "M12 22v-4C2 14 2 10 12 6V2M12 18c10-4 10-8 0-12",
  hammer: "M4 3h16M12 3l4 11M17 14a3.5 3.5 0 1 0 .01 0z",
  crusher: "M12 2v6M5 8h14v6H5zM3 21h18",
  saw: "M2 18h20M4 18l1-6 3 1 2-6 3 3 4-3v5l4 1-2 5",
  launcher: "M3 20l14-6M3 20h18M15 10l5-6M15 4h5v5",
  fan: "M12 12V3l5 3zM12 12l8 5-5 3zM12 12l-8 5-1-6z",
  bridge: "M2 9h11M15 11l3 2M19 16l2 4M2 9v11",
  explosive: "M7 9h10v12H7zM12 9q0-5 5-5M20 2v.1M21 6v.1",
  front: "M6 13a4 4 0 1 1 2-7 5 5 0 0 1 9 1 3 3 0 0 1 0 6zM7 17l2 3M12 17l2 3M17 17l2 3",
  border: "M12 3v18M2 18l4-8 4 8M15 18v-7h6v7",
  landmark: "M3 21V8l4-4 4 4v3h10v10M13 21v-3a3 3 0 0 1 6 0v3",
  turret: "M10 9a5 5 0 1 0 .01 0zM14 10l4-4M21 3v.1M21 10v.1M13 3v.1",
  coin: "M12 3a9 9 0 1 0 .01 0zM12 8v8",
  checkpoint: "M5 22V3M5 4h14l-3 5 3 5H5",
  boost: "M5 12l7-7 7 7M5 20l7-7 7 7",
  crate: "M4 4h16v16H4zM4 4l16 16M20 4L4 20",
  region: "M2 19L7 6h10l5 13zM10 11v.1M15 14v.1M8 15v.1",
  relay: "M4 8h16l-4-4M20 16H4l4 4",
  ball: "M12 3a9 9 0 1 0 .01 0zM4 9q9 0 12 11",
  barrel: "M6 3h12q3 9 0 18H6Q3 12 6 3zM5 9h14M5 15h14",
  block: "M3 9h13v12H3zM3 9l5-5h13v12l-5 5M16 9l5-5",
  boss: "M3 19V6l5 5 4-7 4 7 5-5v13z",
  cone: "M3 21h18M6 21l6-18 6 18M9 13h6",
  drone: "M2 6h7M15 6h7M5.5 6L9 12h6l3.5-6M9 12v5h6v-5",
  gate: "M12 2a7 8 0 1 0 .01 0zM12 18v4",
  hazard: "M2 20L5 7l3.5 13L12 7l3.5 13L19 7l3 13z",
  hint: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5M12 20v.1",
  kicker: "M3 18l18-7v7z",
  pad: "M3 20h18M12 16V4M7 9l5-5 5 5",
  pickup: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z",
  platform: "M3 6h18v4H3zM4 17h16M7 14l-3 3 3 3M17 14l3 3-3 3",
  respawn: "M12 3v12M7 10l5 5 5-5M3 20h3M10 20h4M18 20h3",
  seesaw: "M2 16l20-8M12 12l-4 8h8z",
  switch: "M3 19h18M7 19v-6h10v6M12 3v5",
  wall: "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
  water: "M2 9q3-4 7 0t7 0 6 0M2 17q3-4 7 0t7 0 6 0",
};

/** @param {string} name */
export function picture(name) {
  const svg = icon("plus");
  const path = PICTURES[name];
  if (path) svg.firstElementChild?.setAttribute("d", path);
  return svg;
}
