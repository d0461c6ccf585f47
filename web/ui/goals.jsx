// A level's goals beside its time: a target score, all its coins in one run, and its carrot.
import { formatNumber } from "../services/format.js";
import { wordsOf } from "../services/text.js";
import { classes } from "./controls.jsx";
import { Icon } from "./icons.jsx";

const t = wordsOf("goals");

const ICONS = /** @type {const} */ ({ score: "bolt", coins: "coin", carrot: "carrot" });

/** @typedef {keyof typeof ICONS} GoalName */
/** @typedef {{ targets: Reply<"level_details">["targets"], goals: GoalName[], newGoals?: GoalName[] }} Progress */

/** @param {Progress} progress Each has a mark, which is filled once it is met and an outline until then. */
const goalsOf = ({ targets, goals }) =>
  /** @type {GoalName[]} */ (Object.keys(ICONS))
    .filter((name) => targets[name] > 0)
    .map((name) => {
      const words = t(name, { target: formatNumber(targets[name]) });
      const isMet = goals.includes(name);
      const label = t(isMet ? "met" : "unmet", { goal: words });
      const mark = (
        <span class={classes("goal", isMet && "met")} role="img" aria-label={label} title={label} data-goal={name}>
          <Icon name={ICONS[name]} />
        </span>
      );
      return { name, words, mark };
    });

/** @param {Progress} props */
export const GoalMarks = (props) => <span class="marks line">{goalsOf(props).map(({ mark }) => mark)}</span>;

/** @param {Progress} props */
export function GoalList(props) {
  const rows = goalsOf(props).map(({ name, words, mark }) => (
    <li class="line">
      {mark}
      <span aria-hidden="true" class={props.goals.includes(name) ? "good" : "muted"} children={words} />
      {props.newGoals?.includes(name) && <span class="badge">{t("fresh")}</span>}
    </li>
  ));
  return rows.length > 0 && <ul class="panel goals small" id="goals" aria-label={t("title")} children={rows} />;
}
