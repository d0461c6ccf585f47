import { call } from "../../bridge/bridge.js";
import { newCourseButton } from "../career/outrun.js";
import { ads, playLevel, rideAfterBreak, runStatus } from "../../services/game.js";
import { garageButton } from "../garage/index.js";
import { emit, menuItems, on } from "../../services/events.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { findLevel, isOutrun, listLevels } from "../../services/levels.js";
import { raceOwnRun } from "../../services/replays/ghosts.js";
import { playSound } from "../../services/sound.js";
import { saveIndicator } from "../../ui/save-state.js";
import { coins as walletCoins } from "../../services/store/store.js";
import { wordsOf, formatNumber, formatTime, translateProblem } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { defineScreen, go, push, screenName } from "../../services/screens.js";
import { showEnding } from "../campaign/ending.js";
import { goalList } from "../../ui/goals.js";
import { gap, levelLabel, measure, medal, medalName, metres, wallet } from "../../ui/runs.js";
import { keyName } from "../../ui/prompts.js";

const t = wordsOf("results");

/** @typedef {Reply<"record_run"> & { seen?: boolean }} Result */

// The finish has the screen to itself for this long. It matches the delay in screens.css.
const CELEBRATION_MS = 700;

let opensAt = 0; // ms

const retry = () => rideAfterBreak(() => call("restart"));
const raceThisRun = () => raceOwnRun("last", t("lastRun"));

/** @param {Result} result */
function verdict({
  finished,
  ticks,
  bestTime,
  previousTicks,
  unranked,
  medals,
  medal: won,
  nextMedal: next,
  bossEscaped,
  previousDistance,
  locked,
}) {
  if (!finished) return [h("span", { class: "bad" }, t("unfinished"))];
  if (unranked)
    return [
      h("span", { class: "badge", id: "result-unranked" }, t("unranked", { reason: translateProblem(unranked) })),
    ];
  return [
    bestTime && h("span", { class: "badge" }, t("newBest")),
    !bestTime && previousTicks > 0 && h("span", {}, t("best", { time: formatTime(previousTicks) })),
    previousTicks > 0 && gap(ticks - previousTicks),
    previousDistance > 0 && h("span", {}, t("best", { time: metres(previousDistance) })),
    bossEscaped && h("span", { class: "bad" }, t("bossEscaped")),
    locked && h("span", { class: "muted" }, t("locked")),
    next &&
      !locked &&
      (!bossEscaped || next === "bronze") &&
      h("span", { class: "muted" }, t("nextMedal", { medal: medalName(next), time: formatTime(medals[next]) })),
    won === "gold" && !next && medals.author > 0 && h("span", { class: "muted" }, t("starterOnly")),
  ];
}

/** @param {Result} result */
function figures({ score, bestScore, previousTicks, flips, coins, coinCount, faults, place, rivals, distance }) {
  /** @type {(id: string, label: string, value: string | number) => HTMLElement} */
  const figure = (id, label, value) => h("div", {}, h("dt", {}, label), h("dd", { id: `result-${id}` }, value));
  return h(
    "dl",
    { class: "figures" },
    figure("score", t(bestScore && previousTicks > 0 ? "bestScore" : "score"), formatNumber(score)),
    rivals > 0 && figure("place", t("place"), t("placeOf", { place, count: rivals + 1 })),
    rivals === 0 && flips > 0 && figure("flips", t("flips"), flips),
    coinCount > 0 && figure("coins", t("coins"), distance ? coins : `${coins}/${coinCount}`),
    figure("faults", t("faults"), faults),
  );
}

/**
 * @param {Result} result
 * @param {() => void} onPaid
 */
function doubleCoinsButton(result, onPaid) {
  if (!result.canDouble || result.earned === 0 || !ads.canReward()) return null;
  const pay = () => {
    if (!call("double_coins")) return;
    toast(t("doubled", { coins: result.earned }));
    onPaid();
    emit("progress");
  };
  const onclick = () => {
    result.canDouble = false;
    element.remove();
    call("stake_coins");
    ads.reward(pay);
  };
  const element = button(t("double"), onclick, { id: "double-coins", icon: "film", small: true });
  return element;
}

/**
 * @param {string} level the one to ride next
 * @param {Result} result
 */
function corner(level, result) {
  // A player's own track has no goals, and pays nothing.
  const panels = menuItems("corner", { level, result });
  if (!level) return h("div", { class: "corner" }, panels);
  // The garage takes the scene for its preview, so there is no way back to these results.
  const purse = () => [wallet(walletCoins()), garageButton(go, level, true)];
  const row = h("div", { class: "row" }, purse());
  const offer = doubleCoinsButton(result, () => row.replaceChildren(...purse()));
  return h("div", { class: "corner" }, row, panels, !result.distance && goalList(result), offer);
}

/** @param {Result} result */
function build(result) {
  const run = runStatus();
  const next =
    result.finished && !result.locked && !run.practising ? findLevel(run.level)?.next || undefined : undefined;
  const isLast =
    result.finished &&
    run.level ===
      listLevels()
        .filter((level) => level.world > 0)
        .pop()?.id;
  const [first, ...others] = menuItems("results", { level: run.level, result }).flatMap((item) => item || []);
  // A short screen shows only their icons.
  const more = [
    button(t("levels"), () => push("levels"), { id: "levels", icon: "grid", small: true }),
    ...others,
    button(t("home"), () => go("title"), { id: "home", icon: "home", small: true }),
  ];
  for (const item of more) item.title ||= item.textContent ?? "";
  const fresh = !result.seen;
  result.seen = true;
  return h(
    "section",
    { class: fresh ? "side results fresh" : "side results", "aria-label": t("title") },
    h(
      "div",
      { class: "body" },
      h("header", { class: "row" }, h("h1", { class: "grow" }, levelLabel(run)), result.finished && saveIndicator()),
      h("div", { class: "time" }, h("p", { id: "result-time" }, measure(result)), result.medal && medal(result.medal)),
      h("p", { class: "row verdict" }, verdict(result), menuItems("verdict", { level: run.level, result })),
      figures(result),
      h(
        "div",
        { class: "tiles" },
        next && button(t("next"), () => playLevel(next), { id: "next", icon: "next", primary: true }),
        isOutrun(run.level) && newCourseButton(),
        isLast && button(t("ending"), showEnding, { id: "ending", icon: "flag", primary: true }),
        button(t("retry"), retry, { id: "retry", icon: "restart", primary: !next && !isLast, key: keyName("restart") }),
      ),
      h(
        "div",
        { class: "tiles" },
        first,
        button(t("race"), raceThisRun, { id: "race-run", icon: "flag", small: true }),
      ),
      h("div", { class: "tiles more" }, more),
    ),
    corner(next ?? run.level, result),
  );
}

on("finish", (/** @type {Result} */ result) => {
  opensAt = performance.now() + CELEBRATION_MS;
  setTimeout(() => {
    if (screenName() === "results" && (result.newMedal || result.bestTime)) playSound("medal");
  }, CELEBRATION_MS);
});

/** @param {string} name an action, a key's code or a pad's button */
function command(name) {
  const retries = ["restart", "respawn"].includes(name);
  if (retries) retry();
  // The last presses of the ride must not work a menu that the player cannot see yet.
  const isRiding = /^(Space|Arrow.*|accept|back|up|down|left|right)$/.test(name);
  return retries || (isRiding && performance.now() < opensAt);
}

defineScreen("results", {
  early: true,
  build,
  live: true,
  camera: "chase",
  onKey: (event) => command(menuShortcut(event.code) || event.code),
  onPad: command,
  onBack: () => push("levels"),
});
