// One replay in the library, with what can be done to it.
import { fileStem } from "../../services/branding.js";
import { Refusal } from "../../bridge/bridge.js";
import { isDaily } from "../../services/levels.js";
import { shareReplay } from "../racing/challenge.js";
import { raceReplay } from "../../services/replays/ghosts.js";
import { takeUpChallenge } from "../../services/replays/rivalry.js";
import { watchReplay } from "../viewer/viewer.js";
import { levelName, loadoutName, measure, standing } from "../../ui/runs.js";
import { download } from "../../services/save-file.js";
import { binReplay, pinReplay, renameReplay, replayText } from "../../services/store/replays.js";
import { formatNumber, formatTime, isolated, language } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { deleting } from "./bin.js";
import { t } from "./words.js";

// No 40 characters take more bytes than a name may have.
const NAME_LENGTH = 40;

/** @type {Intl.DateTimeFormatOptions} */
const DATE_STYLE = { dateStyle: "medium", timeStyle: "short" };

/** @typedef {import("../../services/store/replays.js").ReplayEntry} ReplayEntry */
/** @typedef {(renames: boolean, focusId: string) => void} SetEdit Redraws the list with this row being renamed, or not. */

/** @param {ReplayEntry} entry */
function dateOf({ added }) {
  return added ? new Date(added).toLocaleString(language, DATE_STYLE) : "";
}

/** @param {ReplayEntry} entry */
function fileName({ level, name, ticks }) {
  const words = [fileStem, level, name || formatTime(ticks)].join("-");
  return `${words.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/-$/, "")}.json`;
}

/**
 * A click handler that needs the replay's text.
 * @param {ReplayEntry} entry
 * @param {(text: string) => unknown} use
 */
const withText = (entry, use) => async () => {
  try {
    const text = replayText(entry.id);
    if (text === null) throw new Refusal(t("gone"));
    await use(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(error.message, { problem: true });
  }
};

/** @param {ReplayEntry} entry */
function summary(entry) {
  const notes = [!entry.own && t("imported"), !entry.finished && t("unfinished"), entry.outdated && t("outdated")];
  const about = [
    !entry.own && entry.rider && isolated(entry.rider),
    isDaily(entry.level) && levelName(entry),
    loadoutName(entry.loadout),
    dateOf(entry),
    ...notes,
  ];
  const best = entry.bestTime ? t(entry.bestScore ? "bestOfBoth" : "bestTime") : entry.bestScore && t("bestScore");
  return h(
    "div",
    { class: "replay-summary" },
    entry.name && h("p", { class: "replay-name prose", dir: "auto" }, entry.name),
    h(
      "p",
      { class: "replay-figures" },
      entry.unranked?.code !== "edited" && [
        h("span", { class: "replay-time" }, measure(entry)),
        h("span", {}, t("points", { score: formatNumber(entry.score) })),
      ],
      standing(entry) && h("span", { class: "badge plain" }, standing(entry)),
      best && h("span", { class: entry.outdated ? "badge plain" : "badge" }, best),
    ),
    h("p", { class: "replay-about prose muted" }, about.filter(Boolean).join(" · ")),
  );
}

/**
 * @param {ReplayEntry} entry
 * @param {SetEdit} setEdit
 */
function actions(entry, setEdit) {
  const { id } = entry;
  /** @type {(action: "share" | "pin" | "rename" | "download" | "delete", icon: import("../../ui/icons.js").IconName, onclick: (event: MouseEvent) => unknown) => HTMLElement} */
  const tool = (action, icon, onclick) =>
    button(t(action), onclick, { id: `${action}-${id}`, icon, small: true, iconOnly: true });
  const pin = tool("pin", "pin", () => pinReplay(id, !entry.pinned));
  pin.setAttribute("aria-pressed", String(entry.pinned));
  const race = withText(entry, (text) =>
    entry.own || !entry.finished ? raceReplay(text, entry.name || measure(entry)) : takeUpChallenge(entry),
  );
  const save = withText(entry, (text) => download(fileName(entry), text));
  return h(
    "div",
    { class: "replay-actions" },
    button(t("watch"), withText(entry, watchReplay), { id: `watch-${id}`, icon: "play", small: true }),
    button(t("race"), race, { id: `race-${id}`, icon: "ghost", small: true }),
    tool(
      "share",
      "link",
      withText(entry, (text) => shareReplay(text, entry.own)),
    ),
    pin,
    tool("rename", "pencil", () => setEdit(true, "replay-name")),
    tool("download", "download", save),
    tool("delete", "trash", deleting(binReplay, id)),
  );
}

/**
 * @param {ReplayEntry} entry
 * @param {SetEdit} setEdit
 */
function renameForm(entry, setEdit) {
  const close = () => setEdit(false, `rename-${entry.id}`);
  const save = () => {
    renameReplay(entry.id, input.value.trim());
    close();
  };
  const input = h("input", {
    type: "text",
    id: "replay-name",
    class: "prose",
    value: entry.name,
    maxlength: NAME_LENGTH,
    placeholder: t("name"),
    "aria-label": t("name"),
    autocomplete: "off",
    onkeydown(/** @type {KeyboardEvent} */ event) {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      // The key must not go on to press the button that takes the focus, or to leave the screen.
      event.preventDefault();
      event.stopPropagation();
      if (event.key === "Enter") save();
      else close();
    },
  });
  input.setSelectionRange(0, entry.name.length);
  return h(
    "div",
    { class: "replay-actions" },
    input,
    button(t("save"), save, { id: "save-name", small: true, primary: true }),
    button(t("cancel"), close, { id: "cancel-edit", icon: "close", small: true, iconOnly: true }),
  );
}

/**
 * @param {ReplayEntry} entry
 * @param {boolean} renames
 * @param {SetEdit} setEdit
 */
export function replayRow(entry, renames, setEdit) {
  const controls = renames ? renameForm : actions;
  return h("li", { class: "card replay-row", "data-replay": entry.id }, summary(entry), controls(entry, setEdit));
}
