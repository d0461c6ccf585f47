// A level's goals beside its time: a target score, and all its coins in one run.
import { wordsOf, formatNumber } from "../services/text.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import "./goals.css";

const t = wordsOf("goals");

const ICONS = /** @type {const} */ ({ score: "bolt", coins: "coin" });

/** @typedef {import("../services/levels.js").Level["goals"][number]} GoalName */
/** @typedef {Reply<"level_details">["targets"]} Targets */

/** @param {Targets} targets */
const goalsOf = (targets) =>
  /** @type {GoalName[]} */ (Object.keys(ICONS))
    .filter((name) => targets[name] > 0)
    .map((name) => ({ name, words: t(name, { target: formatNumber(targets[name]) }) }));

/**
 * A small mark for each goal: filled once it is met, and an outline until then.
 * @param {Targets} targets
 * @param {GoalName[]} met
 */
export const goalMarks = (targets, met) =>
  goalsOf(targets).map(({ name, words }) => {
    const label = t(met.includes(name) ? "met" : "unmet", { goal: words });
    const attributes = { role: "img", "aria-label": label, title: label, "data-goal": name };
    return h("span", { class: met.includes(name) ? "goal met" : "goal", ...attributes }, icon(ICONS[name]));
  });

/**
 * @param {{ targets: Targets, goals: GoalName[], newGoals?: GoalName[] }} progress
 */
export function goalList({ targets, goals, newGoals = [] }) {
  const marks = goalMarks(targets, goals);
  const rows = goalsOf(targets).map(({ name, words }, i) =>
    h(
      "li",
      {},
      marks[i],
      h("span", { class: "grow", "aria-hidden": "true" }, words),
      newGoals.includes(name) && h("span", { class: "badge" }, t("fresh")),
    ),
  );
  return rows.length > 0 && h("ul", { class: "panel goals", id: "goals", "aria-label": t("title") }, rows);
}
