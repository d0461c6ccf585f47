// The bin, from which a deleted replay or track can be restored.
import { call } from "../../bridge/bridge.js";
import { trackName } from "../editor/model.js";
import { on } from "../../services/events.js";
import { levelLabel } from "../../ui/runs.js";
import { binReplay, listReplays } from "../../services/store/replays.js";
import { wordsOf, formatTime } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { createPager } from "../../ui/pager.js";
import { back, defineScreen, push, refresh, screenName, sheet } from "../../services/screens.js";

const t = wordsOf("bin");

const pagers = { tracks: createPager("binned-tracks"), replays: createPager("binned-replays") };
let isConfirming = false;
let shownCount = 0;

/** @type {(id: string, binned: boolean) => void} */
export const binTrack = (id, binned) => void call("track_bin", { id, binned });

/**
 * A click handler that deletes something, and offers to undo that.
 * @param {typeof binTrack} bin
 * @param {string} id
 */
export const deleting = (bin, id) => () => {
  bin(id, true);
  toast(t("moved"), {
    action: button(t("undo"), () => bin(id, false), { id: "undo-delete", icon: "undo", small: true }),
  });
};

/** The way to the bin, unless it is empty. */
export function binButton(count = call("store_library").binned) {
  const open = () => {
    isConfirming = false;
    push("bin");
  };
  return count > 0 && button(t("count", { count }), open, { id: "bin", icon: "trash", small: true });
}

/** @type {(bin: typeof binTrack, id: string, name: string, note?: string) => HTMLElement} */
const row = (bin, id, name, note) =>
  h(
    "div",
    { class: "card row" },
    h(
      "div",
      { class: "replay-summary" },
      h("p", { class: "replay-name prose", dir: "auto" }, name),
      note && h("p", { class: "muted" }, note),
    ),
    button(t("restore"), () => bin(id, false), { id: `restore-${id}`, icon: "undo", small: true }),
  );

function emptying() {
  const ask = (/** @type {boolean} */ asks) => () => {
    isConfirming = asks;
    refresh();
  };
  if (!isConfirming) return button(t("empty"), ask(true), { id: "empty-bin", icon: "trash", small: true });
  return [
    button(t("cancel"), ask(false), { id: "empty-bin", small: true }),
    button(t("delete"), () => call("store_empty_bin"), { id: "confirm-delete", icon: "trash", small: true }),
  ];
}

function build() {
  const { binned, binDays } = call("store_library");
  shownCount = binned;
  const tracks = pagers.tracks.read((page) => call("tracks", { ...page, binned: true }));
  const replays = pagers.replays.read((page) => listReplays({ ...page, binned: true }));
  return sheet(
    { title: t("title") },
    h(
      "div",
      { class: "row" },
      h("p", { class: "prose muted grow" }, isConfirming ? t("confirm") : t("about", { days: binDays })),
      emptying(),
    ),
    tracks.rows.length > 0 && h("h2", {}, t("tracks")),
    tracks.rows.map((track) => row(binTrack, track.id, trackName(track))),
    tracks.controls,
    replays.rows.length > 0 && h("h2", {}, t("replays")),
    replays.rows.map((entry) => row(binReplay, entry.id, entry.name || levelLabel(entry), formatTime(entry.ticks))),
    replays.controls,
  );
}

defineScreen("bin", { build });

on("progress", () => {
  if (screenName() !== "bin") return;
  const { binned } = call("store_library");
  if (binned === 0) back();
  else if (binned !== shownCount) refresh();
});
