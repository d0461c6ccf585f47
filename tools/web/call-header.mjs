// Writes the C side of web/bridge/calls/ to the file that it is given: each call's arguments as a struct with its reader,
// the prototypes of the direct calls, and a check of each shared constant.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import * as constants from "../../web/bridge/calls/constants.js";
import { CALLS, DIRECT_CALLS } from "../../web/bridge/calls/index.js";
import { id, whole } from "../../web/bridge/calls/shapes.js";

/** @param {string} name */
const snake = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/**
 * An argument's C type, the function of src/app/web/bridge.h that reads it, and its value when it is left out.
 * @param {{ type: string }} schema
 */
function cType(schema) {
  if (schema === id) return ["Id ", "request_id", "0"];
  if (schema === whole) return ["int ", "request_int", "0"];
  if (schema.type === "number") return ["float ", "request_float", "0"];
  if (schema.type === "boolean") return ["bool ", "request_flag", "false"];
  if (["string", "picklist"].includes(schema.type)) return ["const char *", "request_string", "NULL"];
  return ["const Json *", "request_json", "NULL"];
}

/**
 * A number or a flag that may be left out, and has no default, comes with `has_NAME`.
 * @param {[string, { type: string, wrapped?: { type: string }, default?: unknown }]} argument
 * @returns {[member: string, value: string][]}
 */
function members([key, schema]) {
  const [type, reader, absent] = cType(schema.wrapped ?? schema);
  const fallback = JSON.stringify(schema.default) ?? absent;
  /** @type {[string, string]} */
  const value = [`${type}${snake(key)}`, `${reader}(call, "${key}", ${Boolean(schema.wrapped)}, ${fallback})`];
  const needsFlag = schema.wrapped && schema.default === undefined && /^(int|float|bool)/.test(type);
  return needsFlag ? [value, [`bool has_${snake(key)}`, `json_member(call->arguments, "${key}") != NULL`]] : [value];
}

const calls = Object.entries(CALLS).map(([name, { args }]) => {
  const all = Object.entries(args.entries).flatMap(members);
  if (all.length === 0) all.push(["bool none", "!call"]);
  return `typedef struct { ${all.map(([member]) => `${member};`).join(" ")} } Arguments_${name};
static inline Arguments_${name} arguments_${name}(Request *call)
{
    return (Arguments_${name}){${all.map(([, value]) => value).join(", ")}};
}`;
});

const prototypes = Object.entries(DIRECT_CALLS).map(
  ([name, [returned, ...parameters]]) =>
    `EMSCRIPTEN_KEEPALIVE ${returned} ${name}(${parameters.join(", ") || "void"});`,
);

const { ACTIONS, BUTTON, NEWS, PEDAL_FULL, STEER_FULL, TICKS_PER_SECOND, VIEWER_STATE } = constants;
const checks = [
  ...[...ACTIONS, "count"].map((name, index) => [`ACTION_${name}`, index]),
  ...Object.entries(NEWS).map(([name, bit]) => [`NEWS_${name}`, bit]),
  ...Object.entries(BUTTON).map(([name, bit]) => [`BUTTON_${name}`, bit]),
  ...Object.entries({ PEDAL_FULL, STEER_FULL, TICKS_PER_SECOND }),
].map(
  ([name, value]) => `_Static_assert(${String(name).toUpperCase()} == ${value}, "see web/bridge/calls/constants.js");`,
);

const viewerState = `typedef struct { int32_t ${VIEWER_STATE.map(snake).join(", ")}; } ViewerState;`;
const lines = ["// Made from web/bridge/calls/.", "#pragma once", viewerState, ...prototypes, ...checks, ...calls, ""];
const [path, text] = [process.argv[2], lines.join("\n")];
mkdirSync(dirname(path), { recursive: true });
// An untouched header rebuilds nothing.
if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
