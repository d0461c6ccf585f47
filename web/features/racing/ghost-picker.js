// The screen on which the player chooses whom to race.
import { call } from "../../bridge/bridge.js";
import { redraw, rideAfterBreak } from "../../services/game.js";
import { on } from "../../services/events.js";
import { changeSetting, settings } from "../../services/settings.js";
import { measure, standing } from "../../ui/runs.js";
import { pickFiles } from "../../services/transfer.js";
import { wordsOf, formatTime } from "../../services/text.js";
import { button, h, toggle } from "../../ui/dom.js";
import { createPager } from "../../ui/pager.js";
import { defineScreen, push, refresh, screenName, sheet } from "../../services/screens.js";
import {
  addStoredGhost,
  field,
  isRacing,
  levelReplays,
  racesBest,
  removeGhost,
  rideBot,
  setRacesBest,
  swatch,
} from "../../services/replays/ghosts.js";
import { attempt } from "../../services/slices.js";
import { watchGhost } from "../viewer/viewer.js";

const t = wordsOf("ghostPicker");

const BOTS = /** @type {const} */ (["bronze", "silver", "gold", "expert", "casual"]);

/** @param {typeof BOTS[number]} bot A medal's ghost is the author's run, slowed to that medal's time. */
const medalTicks = (bot) => (bot === "expert" || bot === "casual" ? undefined : field().medals[bot]);

/** @type {Map<string, number>} The bots that are riding now, and the share of the track that each has covered. */
const botProgress = new Map();
const pager = createPager("ghosts");

const refreshIfOpen = () => screenName() === "ghosts" && refresh();

/** @param {typeof BOTS[number]} bot */
const botSource = (bot) => `${bot} ${field().content}`;

/** @param {typeof BOTS[number]} bot */
function botNote(bot) {
  const share = botProgress.get(bot);
  if (share !== undefined) return t("riding", { percent: Math.round(share * 100) });
  return bot === "expert" || bot === "casual" ? t(`${bot}Note`) : formatTime(field().medals[bot]);
}

/** @param {typeof BOTS[number]} bot */
async function addBot(bot) {
  if (botProgress.has(bot)) return;
  botProgress.set(bot, 0);
  const ghost = { ticks: medalTicks(bot), label: t(bot), source: botSource(bot) };
  await attempt(() =>
    rideBot(bot === "casual", ghost, (share) => {
      botProgress.set(bot, share);
      document.getElementById(`ghost-note-${bot}`)?.replaceChildren(botNote(bot));
    }),
  );
  redraw();
  botProgress.delete(bot);
  refreshIfOpen();
}

/** @type {(run: { ticks: number, distance: number, finished: boolean }, otherPhysics: boolean) => string} */
const runNote = (run, otherPhysics) =>
  [measure(run), !run.finished && t("unfinished"), otherPhysics && t("otherPhysics")].filter(Boolean).join(" · ");

/** @type {(ghost: import("../../services/replays/ghosts.js").Ghost, index: number) => HTMLElement} */
function racingRow(ghost, index) {
  const name = ghost.label;
  const remove = () => {
    removeGhost(index);
    refresh();
  };
  const style = { iconOnly: true, small: true };
  const choose = () => (call("ghost_choose", { index }), refresh());
  const chooser = button(t("choose", { name }), choose, { id: `ghost-choose-${index}`, icon: "clock", ...style });
  chooser.setAttribute("aria-pressed", String(ghost.liveGap !== undefined));
  return h(
    "li",
    { class: "card ghost racing" },
    swatch(ghost),
    h("span", { class: "grow name", dir: "auto" }, name),
    h("span", { class: "muted" }, runNote(ghost, ghost.otherPhysics)),
    chooser,
    button(t("watch", { name }), () => watchGhost(index), { id: `ghost-watch-${index}`, icon: "play", ...style }),
    button(t("remove", { name }), remove, { id: `ghost-remove-${index}`, icon: "close", ...style }),
  );
}

/** @type {(id: string, name: string, note: string, add: () => unknown, disabled: boolean) => HTMLElement} */
function offerRow(id, name, note, add, disabled) {
  const adder = button(t("add"), add, { id: `ghost-add-${id}`, icon: "ghost", small: true, disabled });
  adder.setAttribute("aria-label", t("addNamed", { name }));
  return h(
    "li",
    { class: "card ghost" },
    h("span", { class: "grow name", dir: "auto" }, name),
    h("span", { class: "muted", id: `ghost-note-${id}` }, note),
    adder,
  );
}

/** @param {boolean} isFull */
function offers(isFull) {
  const bots = BOTS.filter((bot) => medalTicks(bot) !== 0 && !isRacing(botSource(bot)));
  const { rows, controls } = pager.read(levelReplays);
  const stored = rows.filter(({ id }) => !isRacing(id));
  return [
    ...bots.map((bot) => offerRow(bot, t(bot), botNote(bot), () => addBot(bot), isFull)),
    ...stored.map((entry) => {
      const name = entry.name || (!entry.own && entry.rider) || t(entry.own ? "own" : "imported");
      const add = () => attempt(() => addStoredGhost(entry.id, name)).then(refreshIfOpen);
      return offerRow(
        entry.id,
        name,
        [runNote(entry, entry.outdated), standing(entry)].filter(Boolean).join(" · "),
        add,
        isFull,
      );
    }),
    controls && h("li", {}, controls),
  ];
}

function build() {
  const { list, most } = field();
  const ride = button(t("ride"), () => rideAfterBreak(() => call("restart")), {
    id: "ghosts-ride",
    icon: "play",
    primary: true,
  });
  const onAlways = (/** @type {boolean} */ races) => {
    setRacesBest(races);
    refresh();
  };
  return sheet(
    { title: t("title"), actions: ride },
    h("h2", {}, t("racing", { count: list.length, most })),
    list.length > 0 ? h("ul", { class: "column" }, list.map(racingRow)) : h("p", { class: "muted prose" }, t("nobody")),
    toggle(t("always"), { id: "ghost-best", value: racesBest() }, onAlways),
    toggle(t("liveGap"), { id: "live-gap", value: settings.liveGap }, (on) => changeSetting("liveGap", on)),
    h("h2", {}, t("more")),
    h("ul", { class: "column" }, offers(list.length === most)),
    h(
      "div",
      { class: "row" },
      button(t("importFile"), pickFiles, { id: "ghost-import", icon: "upload", small: true }),
      button(t("pasteCode"), () => push("enter-code"), { id: "ghost-code", icon: "link", small: true }),
    ),
  );
}

defineScreen("ghosts", { build });
on("progress", refreshIfOpen);
