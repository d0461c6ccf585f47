// Under the dev server: takes each asset file as it is saved, and shows what is wrong with any that is refused.
import { Refusal } from "../../bridge/bridge.js";
import { h, toast } from "../../ui/dom.js";
import { takeFromDisk } from "../../services/tuning.js";
import { t } from "./words.js";

/** @type {Map<string, { text: string, problem: string }>} The files that were refused, by path. */
const broken = new Map();
const board = h("div", { id: "asset-errors", class: "panel prose", role: "alert", hidden: true });

/**
 * @param {string} path
 * @param {string} text
 */
function attempt(path, text) {
  try {
    takeFromDisk(path, text);
    broken.delete(path);
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    broken.set(path, { text, problem: error.message });
    return false;
  }
}

/** One file may have been refused only for want of another, such as a level that names a new terrain. */
function retryBroken() {
  let mended = true;
  while (mended) mended = [...broken].some(([path, { text }]) => attempt(path, text));
}

/** @param {() => void} onReload */
export function watchAssets(onReload) {
  document.body.append(board);
  new EventSource("dev/events").onmessage = ({ data }) => {
    const { path, text } = JSON.parse(data);
    if (attempt(path, text)) {
      retryBroken();
      toast(t("reloaded", { path }));
      onReload();
    }
    const problems = [...broken.values()].map(({ problem }) => h("p", { class: "bad" }, problem));
    board.replaceChildren(...problems, h("p", { class: "muted" }, t("kept")));
    board.hidden = broken.size === 0;
  };
}
