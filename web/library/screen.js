// The replay library: the replays of one level at a time.
import { on } from "../hooks.js";
import { levelLabel } from "../screens/parts.js";
import { saveAdvice, saveIndicator } from "../store/indicator.js";
import { listReplays } from "../store/replays.js";
import { summary } from "../store/store.js";
import { pickFiles } from "../store/transfer.js";
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { back, defineScreen, push, refresh, reveal, screenName, sheet } from "../ui/screens.js";
import { replayRow } from "./row.js";
import { t } from "./words.js";
import "./library.css";

/** @typedef {import("../store/replays.js").ReplayEntry} ReplayEntry */

let shownLevel = "";
let drawn = ""; // the version that is on show
/** @type {{ id: string, edit: import("./row.js").Edit } | null} */
let editing = null;

/**
 * Custom levels have no id, and come last.
 * @param {ReplayEntry} entry
 */
const levelKey = (entry) => entry.level || `~${entry.content}`;

/** @param {string} focusId */
function redraw(focusId) {
  refresh();
  const control = document.getElementById(focusId);
  control?.focus({ preventScroll: true });
  if (control) reveal(control);
}

/** @param {ReplayEntry[]} entries */
function levelTabs(entries) {
  // A level may have been renamed, so its title is taken from its first replay, which is the likeliest to be current.
  const levels = [...new Map(entries.map((entry) => /** @type {const} */ ([levelKey(entry), entry])).reverse())].sort(
    ([a], [b]) => (a < b ? -1 : 1),
  );
  const tabs = levels.map(([key, { level, title }]) => {
    const id = `replays-of-${key}`;
    const select = () => {
      shownLevel = key;
      editing = null;
      redraw(id);
    };
    const label = key !== shownLevel && /^\d+$/.test(level) ? level : levelLabel({ level, title });
    const tab = button(label || t("custom"), select, { id, small: true });
    tab.setAttribute("aria-pressed", String(key === shownLevel));
    return tab;
  });
  return h("div", { class: "row level-tabs", role: "group", "aria-label": t("levels") }, tabs);
}

/** @param {ReplayEntry[]} entries */
function list(entries) {
  const rows = entries.map((entry) =>
    replayRow(entry, editing?.id === entry.id ? editing.edit : null, (edit, focusId) => {
      editing = edit && { id: entry.id, edit };
      redraw(focusId);
    }),
  );
  rows[0].querySelector("button")?.setAttribute("data-first", "");
  return h("ul", { class: "column" }, rows);
}

/** @param {ReplayEntry[]} entries */
function contents(entries) {
  if (entries.length === 0) {
    const advice = h("p", { class: "prose muted" }, t("emptyAdvice"));
    return [h("div", { class: "library-empty" }, icon("film"), h("h2", {}, t("empty")), advice)];
  }
  if (!entries.some((entry) => levelKey(entry) === shownLevel)) {
    shownLevel = levelKey(entries.reduce((newest, entry) => (entry.added > newest.added ? entry : newest)));
  }
  const count = entries.filter(({ pinned, bestTime, bestScore }) => !(pinned || bestTime || bestScore)).length;
  const rule = h(
    "p",
    { class: "prose muted", id: "roll-over" },
    t("rollOver", { limit: summary().recentLimit, count }),
  );
  return [levelTabs(entries), list(entries.filter((entry) => levelKey(entry) === shownLevel)), rule];
}

const version = () => summary().digest + saveAdvice();

function build() {
  drawn = version();
  const entries = listReplays();
  if (!entries.some(({ id }) => id === editing?.id)) editing = null;
  const advice = saveAdvice();
  return sheet(
    {
      title: t("title"),
      wide: true,
      actions: button(t("import"), pickFiles, { id: "import", icon: "upload", small: true }),
    },
    advice && h("div", { class: "row" }, saveIndicator(), h("p", { class: "prose save-advice" }, advice)),
    contents(entries),
    !advice && entries.length > 0 && saveIndicator(),
  );
}

function onBack() {
  if (!editing) return back();
  const { id, edit } = editing;
  editing = null;
  redraw(`${edit}-${id}`);
}

defineScreen("library", { build, onBack, live: false });

// Redrawing would wipe a name that is half typed, and can swallow a click, so it is done only when it must be.
on("progress", () => screenName() === "library" && editing?.edit !== "rename" && drawn !== version() && refresh());

/** @param {string} level the one to show first, if it has replays */
export function openLibrary(level) {
  shownLevel = level;
  editing = null;
  push("library");
}

/**
 * Shows a replay in the library, which it opens if need be.
 * @param {string} id
 */
export function showInLibrary(id) {
  const entry = listReplays().find((one) => one.id === id);
  // The ghost picker lists imported replays itself.
  if (!entry || screenName() === "ghosts") return;
  if (screenName() !== "library") openLibrary("");
  shownLevel = levelKey(entry);
  editing = null;
  redraw(`watch-${id}`);
}
