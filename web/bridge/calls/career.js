// Outrun, the calendar and missions.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, object, oneOf, optional, record, text, whole } = shapes;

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
  ]),
  count: whole,
  look: oneOf(["trail", "outfit", "pose"]),
  pose: whole,
  colours: list(text),
  open: flag,
  done: flag,
  worn: flag,
});

export default {
  /** Distances are in metres. It opens once the level `opener` is finished. */
  outrun: call({}, object({ today: text, opener: text, unlocked: flag, best: whole, bestToday: whole })),
  /** The medal of each daily course that has been finished. */
  calendar: call({}, object({ streak: whole, medals: record(text, shapes.medal) })),
  missions: call({}, list(mission)),
  /** Hands the picture what it takes from the save: the looks in use, and the best distance. */
  dress: call({ posing: optional(flag) }, nothing),
};
