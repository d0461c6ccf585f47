// Where each built-in level's picture is in places.avif, which tools/web/contact-sheet.mjs makes.

export const PLACE_COLUMNS = 8;
const ASPECT = 16 / 9;
const CAMPAIGN = Array.from({ length: 40 }, (_, i) => String(i + 1).padStart(2, "0"));
export const PLACES = [...CAMPAIGN, "dash", "kart-cup", "proving-ground", "rain-rally", "relay", "storm"];

const WORLD_PLACES = { harbour: "01", canyon: "09", forest: "17", peak: "30", city: "33" };

/**
 * The CSS background position of a level's picture, centred in a square. A level that has none borrows one from its world.
 * @param {string} id
 * @param {keyof typeof WORLD_PLACES} world
 */
export function placePosition(id, world) {
  const index = PLACES.indexOf(PLACES.includes(id) ? id : WORLD_PLACES[world]);
  const lastRow = Math.ceil(PLACES.length / PLACE_COLUMNS) - 1;
  const left = ((index % PLACE_COLUMNS) + 0.5) * ASPECT - 0.5;
  return `${(100 * left) / (PLACE_COLUMNS * ASPECT - 1)}% ${(100 * Math.floor(index / PLACE_COLUMNS)) / lastRow}%`;
}
