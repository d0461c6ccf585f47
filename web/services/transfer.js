// Files in and out: the export, the file picker, and dropping a file on the page.
import { fileStem } from "./branding.js";
import { Refusal, call } from "../bridge/bridge.js";
import { emit } from "./events.js";
import { fetchLater, withLater } from "./later.js";
import { inSlices } from "./slices.js";
import { formatNumber } from "./text.js";
import { h, toast } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { download } from "./save-file.js";
import { importFile } from "./store/replays.js";
import { t } from "./store/words.js";

const MAX_FILE_MB = 32;
const BATCH = 25; // files

/** @typedef {(replayId: string) => void} ShowReplay Called after an import, with the last replay that it held. */

export function exportProgress() {
  const stem = `${fileStem}-progress-${new Date().toISOString().slice(0, 10)}`;
  for (let part = 1, from = 0; part === 1 || from > 0; part++) {
    const { text, next } = call("store_export", { from });
    download(part === 1 ? `${stem}.json` : `${stem}.${part}.json`, text);
    from = next;
    if (part > 1) toast(t("exportedParts", { count: part }));
  }
}

/**
 * Resolves to the step that imports a file.
 * @param {File} file
 */
async function prepare(file) {
  const { name } = file;
  const { offerTrack } = await fetchLater();
  const isTooLarge = file.size > MAX_FILE_MB << 20;
  const bytes = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
  return () => {
    if (!bytes) throw new Refusal(isTooLarge ? t("tooLarge", { name, limit: MAX_FILE_MB }) : t("unreadable", { name }));
    // A track opens, and reports, by itself.
    return offerTrack(new Uint8Array(bytes), name) ? [] : [importFile(name, new Uint8Array(bytes))];
  };
}

/** @param {ReturnType<typeof importFile>[]} results */
function describe(results) {
  const changes = results.filter((result) => result.changed);
  if (changes.length === 0) return t("nothingNew");
  if (changes.length === 1 && changes[0].kind === "replay") return t("importedReplay");
  const gains = /** @type {const} */ (["replays", "tracks", "records", "settings", "coins"]).flatMap((name) => {
    const count = changes.reduce((sum, change) => sum + change[name], 0);
    return count > 0 ? t(name, { count: formatNumber(count) }) : [];
  });
  return [t("importedProgress"), gains.join(" · ")].join(" ");
}

/**
 * Imports every file that is sound, and reports the first that is not.
 * @param {File[]} files
 * @param {ShowReplay} showReplay
 */
async function importAll(files, showReplay) {
  /** @type {ReturnType<typeof importFile>[]} */
  const results = [];
  /** @type {string[]} */
  const refusals = [];
  // The store is synced at each pause, so files are taken several at a time.
  for (let first = 0; first < files.length; first += BATCH) {
    const steps = await Promise.all(files.slice(first, first + BATCH).map(prepare));
    await inSlices((seconds) => {
      for (const end = performance.now() + 1000 * seconds; steps.length > 0 && performance.now() < end;) {
        try {
          results.push(...(steps.shift()?.() ?? []));
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refusals.push(error.message);
        }
      }
      return steps.length === 0 || null;
    });
  }
  if (results.some((result) => result.changed)) emit("import");
  const [message, ...others] = refusals;
  if (message) toast(others.length ? t("andMore", { message, count: others.length }) : message, { problem: true });
  else if (results.length > 0) toast(describe(results));
  const replay = results.reverse().find((result) => result.kind === "replay");
  if (replay) showReplay(replay.id);
}

/** @type {HTMLInputElement | undefined} */
let picker;

export const pickFiles = () => picker?.click();

/** @param {ShowReplay} showReplay */
function acceptDrops(showReplay) {
  const hint = h("div", { id: "drop-hint", hidden: true });
  document.body.append(hint);
  /** @param {DragEvent} event */
  const takes = (event) => {
    const files = Boolean(event.dataTransfer?.types.includes("Files"));
    // Left to the browser, a dropped file would replace the game.
    if (files) event.preventDefault();
    return files;
  };
  addEventListener("dragover", (event) => {
    if (hint.hidden) hint.replaceChildren(icon("upload"), t("drop"));
    hint.hidden = !takes(event);
  });
  addEventListener("dragleave", () => (hint.hidden = true));
  addEventListener("drop", (event) => {
    hint.hidden = true;
    const files = [...(event.dataTransfer?.files ?? [])];
    if (takes(event)) withLater(() => importAll(files, showReplay));
  });
}

/**
 * Makes the page take files, by pickFiles and by dropping.
 * @param {ShowReplay} showReplay
 */
export function acceptFiles(showReplay) {
  const onchange = async () => {
    await withLater(() => importAll([...(input.files ?? [])], showReplay));
    input.value = ""; // or choosing the same file again would do nothing
  };
  const accept = ".json,.txt,application/json,text/plain";
  const input = h("input", { type: "file", id: "import-file", accept, multiple: true, hidden: true, onchange });
  picker = document.body.appendChild(input);
  acceptDrops(showReplay);
}
