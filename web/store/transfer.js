// Files in and out: the export, the file picker, and dropping a file on the page.
import { Refusal, call } from "../bridge.js";
import { offerTrack } from "../editor/opening.js";
import { h, toast } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { download } from "./download.js";
import { importFile } from "./replays.js";
import { t } from "./words.js";

const MAX_FILE_MB = 32;

/** @typedef {(replayId: string) => void} ShowReplay Called after an import, with the last replay that it held. */

export function exportProgress() {
  download(`hailrider-progress-${new Date().toISOString().slice(0, 10)}.json`, call("store_export"));
}

/** @param {File} file */
async function importOne(file) {
  const { name } = file;
  if (file.size > MAX_FILE_MB << 20) throw new Refusal(t("tooLarge", { name, limit: MAX_FILE_MB }));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(new Refusal(t("unreadable", { name }))));
  // A track opens, and reports, by itself.
  return offerTrack(new Uint8Array(bytes), name) ? [] : [importFile(name, new Uint8Array(bytes))];
}

/** @param {ReturnType<typeof importFile>[]} results */
function describe(results) {
  const changes = results.filter((result) => result.changed);
  if (changes.length === 0) return t("nothingNew");
  if (changes.length > 1) return t("importedFiles", { count: changes.length });
  return t(changes[0].kind === "replay" ? "importedReplay" : "importedProgress");
}

/**
 * Imports every file that is sound, and reports the first that is not.
 * @param {File[]} files
 * @param {ShowReplay} showReplay
 */
async function importAll(files, showReplay) {
  const results = [];
  const refusals = [];
  for (const file of files) {
    try {
      results.push(...(await importOne(file)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message);
    }
  }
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
  const hint = h("div", { id: "drop-hint", hidden: true }, icon("upload"), t("drop"));
  document.body.append(hint);
  /** @param {DragEvent} event */
  const takes = (event) => {
    const files = Boolean(event.dataTransfer?.types.includes("Files"));
    // Left to the browser, a dropped file would replace the game.
    if (files) event.preventDefault();
    return files;
  };
  addEventListener("dragover", (event) => (hint.hidden = !takes(event)));
  addEventListener("dragleave", () => (hint.hidden = true));
  addEventListener("drop", (event) => {
    hint.hidden = true;
    if (takes(event)) void importAll([...(event.dataTransfer?.files ?? [])], showReplay);
  });
}

/**
 * Makes the page take files, by pickFiles and by dropping.
 * @param {ShowReplay} showReplay
 */
export function acceptFiles(showReplay) {
  const onchange = async () => {
    await importAll([...(input.files ?? [])], showReplay);
    input.value = ""; // or choosing the same file again would do nothing
  };
  const accept = ".json,application/json";
  const input = h("input", { type: "file", id: "import-file", accept, multiple: true, hidden: true, onchange });
  picker = document.body.appendChild(input);
  acceptDrops(showReplay);
}
