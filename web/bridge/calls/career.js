// Outrun, the calendar, missions and riders.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, object, oneOf, optional, orNull, record, text, whole } = shapes;

const mission = object({
  id: text,
  feat: oneOf([
    "flips",
    "perfects",
    "doubles",
    "perfectDoubles",
    "frontflips",
    "rolls",
    "spins",
    "poses",
    "wheelies",
    "drifts",
    "bounds",
    "slides",
    "grazes",
    "deflects",
    "combo",
    "distance",
    "carrots",
    "cuts",
    "structures",
    "moving",
  ]),
  count: whole,
  look: oneOf(["trail", "outfit", "pose"]),
  world: whole, // in which it must be done, or 0
  open: flag,
  done: flag,
  worn: flag,
});

const rider = object({ id: oneOf(["hare", "hen", "moose", "octopus", "carrot"]), needs: whole, open: flag });

export default {
  /** `today` is the id of today's course, and distances are in metres. It opens once the level `opener` is finished. */
  outrun: call({}, object({ today: text, opener: text, unlocked: flag, best: whole, bestToday: whole })),
  /** The id of a fresh Outrun course, from a random whole number below 2 ** 31. */
  outrun_level: call({ seed: whole }, text),
  /** The id of the daily course of a day, or null if that is no date. Days are in UTC, and written "YYYY-MM-DD". */
  daily_level: call({ day: text }, orNull(text)),
  /** Today, and the medal of each day whose course has been finished. */
  calendar: call({}, object({ today: text, streak: whole, medals: record(text, shapes.medal) })),
  missions: call({}, list(mission)),
  /** The carrots that have been found, and the place of the rider in use. */
  riders: call({}, object({ carrots: whole, worn: whole, riders: list(rider) })),
  /** A square picture of a rider who wears a mission's prize. Its RGBA bytes are in the heap until the next call. */
  portrait: call({ rider: whole, mission: optional(text) }, object({ address: whole, size: whole })),
  /** Hands the picture what it takes from the save: the looks in use, and the best distance. `rider` is one to try on. */
  dress: call({ posing: optional(flag), rider: optional(whole) }, nothing),
};
