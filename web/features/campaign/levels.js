// The level map: a card for each level, with its picture, best run and medal.
import { Refusal, call } from "../../bridge/bridge.js";
import { playLevel, runStatus } from "../../services/game.js";
import { on } from "../../services/events.js";
import { levelBest, levelDetails, listLevels } from "../../services/levels.js";
import { coins } from "../../services/store/store.js";
import { wordsOf, translatePhrase } from "../../services/text.js";
import { h, toast } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { defineScreen, refresh, reveal, screenName, sheet } from "../../services/screens.js";
import { worldRunButton } from "../ride/world-run.js";
import { goalMarks } from "../../ui/goals.js";
import { bestLine, levelLabel, medal, starterLine, wallet } from "../../ui/runs.js";
import { placePosition } from "./places.js";
import { skipButton } from "./skip.js";

const t = wordsOf("levels");

/** @typedef {import("../../services/levels.js").Level} Level */

/**
 * @param {Level} level
 * @param {string} title
 * @param {Level | undefined} before
 * @param {string} openId the level that takes the focus
 * @returns {{ element: HTMLElement, fill: () => void }}
 */
function card(level, title, before, openId) {
  const { id, unlocked } = level;
  const campaign = level.world > 0;
  const lockedText = t("locked", { level: before?.id ?? "" });
  const place = h("span", { class: "place" });
  const vehicles = h("span", { class: "vehicles" });
  const goals = h("span", { class: "marks" });
  const name = h("span", { class: "name" }, campaign ? translatePhrase(title) : levelLabel({ level: id, title }));
  const note = h("span", { class: "note muted" }, unlocked ? t(level.skipped ? "skipped" : "unridden") : lockedText);
  const onclick = () => (unlocked ? playLevel(id) : toast(lockedText, { problem: true }));
  const element = h(
    "button",
    {
      type: "button",
      id: `level-${id}`,
      class: "level",
      "aria-disabled": !unlocked && "true",
      "data-first": id === openId,
      onclick,
    },
    h(
      "span",
      { class: "picture" },
      place,
      campaign && h("span", { class: "number" }, id),
      vehicles,
      goals,
      !unlocked && icon("lock"),
      level.medal && medal(level.medal),
    ),
    name,
    note,
  );
  const fill = () => {
    const details = levelDetails(id);
    place.style.backgroundPosition = placePosition(id, details.world);
    place.classList.add("known");
    vehicles.replaceChildren(...details.vehicles.map(icon));
    if (unlocked) goals.replaceChildren(...goalMarks(details.targets, level.goals));
    const best = level.finished && levelBest(id);
    if (best) note.replaceChildren(bestLine(best), starterLine(best) || "");
  };
  return { element, fill };
}

const SLICE_MS = 12;

/**
 * Building a level takes time, so the cards are filled in slices, between which the page stays alive.
 * @param {ReturnType<typeof card>[]} cards
 */
function fillCards(cards) {
  const deadline = performance.now() + SLICE_MS;
  const focus = /** @type {HTMLElement} */ (document.activeElement);
  const bottom = () => focus.getBoundingClientRect().bottom;
  const before = bottom();
  try {
    while (cards.length > 0 && performance.now() < deadline) cards.shift()?.fill();
  } catch (error) {
    // Choosing the level shows what is wrong with it.
    if (!(error instanceof Refusal)) throw error;
  }
  // Cards grow as they are filled, which must not push the focus out of view.
  if (before <= innerHeight && bottom() > before) reveal(focus);
  if (cards.length > 0) setTimeout(() => cards[0].element.isConnected && fillCards(cards));
}

/**
 * @param {string} title
 * @param {Level[]} levels
 * @param {Map<Level, ReturnType<typeof card>>} cards
 */
function section(title, levels, cards) {
  const count = levels.filter((level) => level.finished).length;
  const tally = h("span", {}, t("finished", { count, total: levels.length }));
  const grid = h(
    "div",
    { class: "levels" },
    levels.map((level) => cards.get(level)?.element),
  );
  return (
    levels.length > 0 && [
      h(
        "h2",
        { class: "row" },
        h("span", { class: "grow" }, title),
        tally,
        levels[0].world > 0 && worldRunButton(levels[0].world),
      ),
      grid,
    ]
  );
}

/** @param {number} number */
const worldName = (number) => t("world", { number, name: t(/** @type {"world1"} */ (`world${number}`)) });

function build() {
  const levels = listLevels();
  const campaign = levels.filter((level) => level.world > 0);
  const extras = levels.filter((level) => level.world === 0);
  const openId = runStatus().level;
  const names = call("level_names");
  const cards = new Map(
    levels.map((level) => [level, card(level, names[level.id] ?? "", campaign[campaign.indexOf(level) - 1], openId)]),
  );
  // The cards round the open level are the ones in view.
  const openAt = levels.findIndex((level) => level.id === openId);
  const distance = (/** @type {Level} */ level) => Math.abs(levels.indexOf(level) - openAt);
  fillCards([...cards].sort(([a], [b]) => distance(a) - distance(b)).map(([, one]) => one));

  const worlds = [...new Set(campaign.map(({ world }) => world))].map((number) =>
    section(
      worldName(number),
      campaign.filter(({ world }) => world === number),
      cards,
    ),
  );
  // The extras follow the last world that is open, so that forty locked cards do not bury them.
  const reached = Math.max(...campaign.map(({ unlocked, world }) => (unlocked ? world : 0)));
  worlds.splice(reached, 0, section(t("extras"), extras, cards));
  const barrier = campaign.find((level) => level.canSkip);
  const actions = [barrier && skipButton(barrier.id), wallet(coins())];
  return sheet({ title: t("title"), wide: true, actions }, ...worlds);
}

defineScreen("levels", { build });
on("progress", () => screenName() === "levels" && refresh());
