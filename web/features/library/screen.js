// The replay library: the replays of one level at a time.
import { call } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { isDaily, isOutrun } from "../../services/levels.js";
import { levelLabel } from "../../ui/runs.js";
import { saveAdvice, saveIndicator } from "../../ui/save-state.js";
import { listReplays } from "../../services/store/replays.js";
import { summary } from "../../services/store/store.js";
import { pickFiles } from "../../services/transfer.js";
import { button, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createPager } from "../../ui/pager.js";
import { back, defineScreen, push, refresh, reveal, screenName, sheet } from "../../services/screens.js";
import { binButton } from "./bin.js";
import { replayRow } from "./row.js";
import { t } from "./words.js";

/** @typedef {Reply<"store_library">} Library */

const pager = createPager("replays");
const shelfPager = createPager("shelves", 90);
let shownShelf = "";
let drawn = ""; // the version that is on show
let renaming = ""; // a replay's id

/**
 * @param {string} shelf
 * @param {number} [index] of a replay on it
 */
function select(shelf, index = 0) {
  [shownShelf, renaming] = [shelf, ""];
  pager.turnTo(index);
}

/** @param {string} focusId */
function redraw(focusId) {
  refresh();
  const control = document.getElementById(focusId);
  control?.focus({ preventScroll: true });
  if (control) reveal(control);
}

/** @param {Library["shelves"][number]} shelf */
function shelfLabel({ key, title }) {
  if (key === "daily") return t("daily");
  if (key !== shownShelf && /^\d+$/.test(key)) return key;
  return levelLabel({ level: key.startsWith("~") ? "" : key, title }) || t("custom");
}

/** @param {Library["shelves"]} shelves */
function shelfTabs(shelves) {
  const { rows, controls } = shelfPager.read(({ from, most }) => ({
    count: shelves.length,
    rows: shelves.slice(from, from + most),
  }));
  const tabs = rows.map((shelf) => {
    const id = `replays-of-${shelf.key}`;
    const choose = () => {
      select(shelf.key);
      redraw(id);
    };
    const tab = button(shelfLabel(shelf), choose, { id, small: true });
    tab.setAttribute("aria-pressed", String(shelf.key === shownShelf));
    return Object.assign(tab, { dir: "auto" });
  });
  return h("div", { class: "row level-tabs", role: "group", "aria-label": t("levels") }, tabs, controls);
}

const importButton = () => button(t("import"), pickFiles, { id: "import", icon: "upload", small: true });

/** @param {Library} library */
function contents({ shelves, rolling, rollingLimit }) {
  if (shelves.length === 0) {
    const advice = h("p", { class: "prose muted" }, t("emptyAdvice"));
    return [h("div", { class: "library-empty" }, icon("film"), h("h2", {}, t("empty")), advice, importButton())];
  }
  if (!shelves.some(({ key }) => key === shownShelf))
    select(shelves.reduce((a, b) => (b.latest > a.latest ? b : a)).key);
  const { rows: entries, controls } = pager.read((page) => listReplays({ ...page, shelf: shownShelf }));
  if (!entries.some(({ id }) => id === renaming)) renaming = "";
  const rows = entries.map((entry) =>
    replayRow(entry, renaming === entry.id, (renames, focusId) => {
      renaming = renames ? entry.id : "";
      redraw(focusId);
    }),
  );
  rows[0].querySelector("button")?.setAttribute("data-first", "");
  const rule = h(
    "p",
    { class: "prose muted", id: "roll-over" },
    t("rollOver", { limit: rollingLimit, count: rolling }),
  );
  return [shelfTabs(shelves), controls, h("ul", { class: "column" }, rows), rule];
}

const version = () => summary().digest + saveAdvice();

function build() {
  drawn = version();
  const library = call("store_library");
  const advice = saveAdvice();
  return sheet(
    {
      title: t("title"),
      wide: true,
      actions: [binButton(library.binned), library.shelves.length > 0 && importButton()],
    },
    advice && h("div", { class: "row" }, saveIndicator(), h("p", { class: "prose save-advice" }, advice)),
    contents(library),
    !advice && library.shelves.length > 0 && saveIndicator(),
  );
}

function onBack() {
  if (!renaming) return back();
  const id = renaming;
  renaming = "";
  redraw(`rename-${id}`);
}

defineScreen("library", { build, onBack, live: false });

// Redrawing would wipe a name that is half typed, and can swallow a click, so it is done only when it must be.
on("progress", () => screenName() === "library" && !renaming && drawn !== version() && refresh());

/** @param {string} level the one to show first, if it has replays */
export function openLibrary(level) {
  select(isDaily(level) ? "daily" : isOutrun(level) ? "outrun" : level);
  push("library");
}

/**
 * Shows a replay in the library, which it opens if need be.
 * @param {string} id
 */
export function showInLibrary(id) {
  const place = call("store_locate", { id });
  // The ghost picker lists imported replays itself.
  if (!place || screenName() === "ghosts") return;
  if (screenName() !== "library") openLibrary("");
  select(place.shelf, place.index);
  redraw(`watch-${id}`);
}
