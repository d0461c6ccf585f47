// Where the expert's runs cost the most to draw. `hash` is that of the run RIDDEN_TICKS later, on every platform.
export const HEAVY_MOMENTS = [
  { level: "rain-rally", tick: 720, hash: "b003b9f3dda5ca26" },
  { level: "32", tick: 840, hash: "b19d67abc47ed688" },
  { level: "storm", tick: 1380, hash: "b91ede03312cfc2f" },
];

export const RIDDEN_TICKS = 420;
