// The tuning panel, and the files that the dev server sends. A `path` is under assets/.
import * as shapes from "./shapes.js";

const { call, flag, list, nothing, number, object, oneOf, optional, text, union } = shapes;

const field = object({
  name: text,
  type: oneOf(["number", "whole", "choice", "colour"]),
  min: number,
  max: number,
  unit: text,
  choices: list(text),
  value: union([number, text]),
});

export default {
  tuning_files: call({}, list(object({ group: oneOf(["vehicles", "terrains"]), name: text, fields: list(field) }))),
  tuning_text: call({ path: text, builtIn: optional(flag, false) }, text),
  /** Replaces a whole file. */
  tuning_put: call({ path: text }, nothing),
  tuning_set: call({ path: text, key: text, value: union([number, text]) }, nothing),
  /** The fields that telemetry_sample gives after the tick. Their ranges are those of the graphs. */
  telemetry_fields: call({}, list(field)),
};
