// The words in which calls are described, and the shapes that several replies share.
import * as v from "valibot";

export const { array: list, nullable: orNull, optional, picklist: oneOf, record, strictObject: object, union } = v;
export const text = v.string();
export const flag = v.boolean();
export const number = v.number();
export const whole = v.pipe(v.number(), v.integer());
/** Sixteen hex digits: an Id or a Hash in C. */
export const id = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
export const anything = v.any();
export const nothing = v.null();
export const { strictTuple: tuple } = v;

/**
 * @template {v.ObjectEntries} Entries
 * @template {v.GenericSchema} Answer
 * @param {Entries} args
 * @param {Answer} reply
 */
export const call = (args, reply) => ({ args: object(args), reply });

/**
 * What error_write writes: a code from src/base/wordings.h, its values, and the whole in English.
 * @typedef {{code: string, values: {[name: string]: string | number | Problem}, file: string, line: number,
 *   column: number, message: string}} Problem
 */
/** @type {v.GenericSchema<Problem>} */
export const problem = object({
  code: text,
  values: record(text, union([text, number, v.lazy(() => problem)])),
  file: text,
  line: whole,
  column: whole,
  message: text,
});

/** Which rows of a long list to give. */
export const page = { from: optional(whole, 0), most: whole, binned: optional(flag, false) };
/**
 * @template {v.GenericSchema} Row
 * @param {Row} row
 */
export const paged = (row) => object({ count: whole, rows: list(row) });

/** The rows of the table in src/content/mode.c. */
export const mode = oneOf(["campaign", "extra", "custom", "daily", "outrun"]);
/** The members that mode_write_level writes beside a level's id. `day` is "YYYY-MM-DD" for a daily course, or else "". */
export const modeAndDay = { mode, day: text };

export const vehicle = oneOf(["bike", "car", "kart", "runner"]);
export const wonMedal = oneOf(["bronze", "silver", "gold", "author"]);
export const medal = oneOf(["", ...wonMedal.options]);
/** In ticks; 0 where a level has none. */
export const medals = object({ bronze: whole, silver: whole, gold: whole, author: whole });
export const goals = list(oneOf(["score", "coins", "carrot"]));
/** 0 where a level has no such goal. */
export const targets = object({ score: whole, coins: whole, carrot: whole });
/** Each vehicle that is not a plain starter, with its engine, grip and suspension. */
export const loadout = list(object({ title: text, upgrades: list(whole) }));

/** The members that page_write_result writes. */
export const result = {
  finished: flag,
  ticks: whole,
  score: whole,
  faults: whole,
  coins: whole,
  peakBullets: whole,
  distance: optional(whole), // m, if a final front chased the run and it did not reach the line
  caught: optional(flag),
  hash: id,
};
