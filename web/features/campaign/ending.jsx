// The end of the campaign: a celebration, the player's totals, and what is left to win.
import { formatNumber } from "../../services/format.js";
import { playLevel } from "../../services/game.js";
import { campaignLevels } from "../../services/levels.js";
import { go, push } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button, Figures } from "../../ui/controls.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { MEDALS, Medal } from "../../ui/runs.jsx";

const t = wordsOf("ending");

const CONFETTI = 36;
const GOALS_A_LEVEL = 2; // beside its carrot

/** @param {import("../../services/levels.js").Level[]} levels */
function whatIsLeft(levels) {
  const steps = /** @type {const} */ ([
    ["unfinished", levels.filter((level) => !level.finished)],
    ["noGold", levels.filter((level) => level.medal !== "gold" && level.medal !== "author")],
    ["noAuthor", levels.filter((level) => level.medal !== "author")],
  ]);
  const [name, left] = steps.find(([, list]) => list.length > 0) ?? [];
  return name && left ? { words: t(name, { count: left.length }), level: left[0].id } : { words: t("allWon") };
}

export function Ending() {
  useWhileShown(() => playSound("medal"));
  const levels = campaignLevels();
  const { words, level } = whatIsLeft(levels);
  const confetti = Array.from({ length: CONFETTI }, (_, i) => (
    <i style={`--place: ${(i * 0.618) % 1}; --turn: ${i}`} />
  ));
  const tally = MEDALS.map((name) => (
    <span class="line" id={`total-${name}`}>
      <Medal name={name} />
      {levels.filter(({ medal }) => medal === name).length}
    </span>
  ));
  const goals = levels.flatMap((level) => level.goals);
  const carrots = goals.filter((goal) => goal === "carrot").length;
  return (
    <Side class="ending" label={t("title")} corner={<div class="confetti" aria-hidden="true" children={confetti} />}>
      <h1>{t("title")}</h1>
      <p class="prose">{t("thanks")}</p>
      <p class="row tally">{tally}</p>
      <Figures
        rows={[
          ["total-levels", t("levels"), `${levels.filter(({ finished }) => finished).length}/${levels.length}`],
          ["total-goals", t("goals"), `${goals.length - carrots}/${GOALS_A_LEVEL * levels.length}`],
          ["total-carrots", t("carrots"), formatNumber(carrots)],
          ["total-coins", t("coins"), formatNumber(coins())],
        ]}
      />
      <p class="prose" id="left-to-win" children={words} />
      <div class="tiles">
        {level && (
          <Button id="ride-next" label={t("ride", { level })} icon="play" primary onClick={() => playLevel(level)} />
        )}
        <Button id="levels" label={t("levels")} icon="grid" primary={!level} onClick={() => push("levels")} />
        <Button id="home" label={t("home")} icon="home" onClick={() => go("title")} />
      </div>
    </Side>
  );
}
