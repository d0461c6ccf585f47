// The shop's wares, their figures, and the turning preview.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, number, object, oneOf, optional, text, whole } = shapes;
const kind = oneOf(["bike", "car", "kart"]);
const ratings = list(number);

const ware = object({
  item: text,
  type: oneOf(["vehicle", "paint", "engine", "grip", "suspension"]),
  price: whole,
  number: whole, // an upgrade's level or a paint's number
  owned: flag,
  canBuy: flag,
  inUse: optional(flag),
  colour: optional(text),
  // A vehicle's title, its figures as it would be ridden, and those with each upgrade's next level.
  title: optional(text),
  ratings: optional(ratings),
  engine: optional(ratings),
  grip: optional(ratings),
  suspension: optional(ratings),
});

export default {
  garage: call({ kind }, object({ fitted: flag, most: ratings, wares: list(ware) })),
  /** Whether the coins would buy a vehicle or an upgrade of this kind. */
  garage_has_offer: call({ kind: shapes.vehicle }, flag),
  garage_buy: call({ kind, item: text }, flag),
  garage_use: call({ kind, item: text }, nothing),
  garage_strip_paint: call({ kind }, nothing),
  garage_fit: call({ kind, fitted: flag }, nothing),
  /** Shows a vehicle in a paint, owned or not, in place of the open level. */
  garage_show: call({ item: text, paint: whole }, nothing),
  /** Ends the preview. Unless something else has taken the scene, the open level starts again with the new loadout. */
  garage_close: call({}, nothing),
};
