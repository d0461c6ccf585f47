// Files in and out: the export, and importing whatever the player picks or drops.
import { Refusal, call } from "../bridge/bridge.js";
import { fileStem } from "./branding.js";
import { today } from "./date.js";
import { explainOrThrow, toast, warn } from "./messages.js";
import { saveFile } from "./save-file.js";
import { currentScreen, push, withLater } from "./screens.js";
import { inSlices } from "./slices.js";
import { importFile } from "./store/replays.js";
import { wordsOf } from "./text.js";
import { offerTrack } from "./tracks.js";

const t = wordsOf("store");

const MAX_FILE_MB = 32;
const BATCH = 25; // files

export function exportProgress() {
  const stem = `${fileStem}-progress-${today.value}`;
  for (let part = 1, from = 0; part === 1 || from > 0; part++) {
    const { text, next } = call("store_export", { from });
    saveFile(part === 1 ? `${stem}.json` : `${stem}.${part}.json`, text);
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
    return count > 0 ? t(name, { count }) : [];
  });
  return [t("importedProgress"), gains.join(" · ")].join(" ");
}

/**
 * Imports every file that is sound, and reports the first that is not.
 * @param {File[]} files
 */
async function importAll(files) {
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
          refusals.push(explainOrThrow(error));
        }
      }
      return steps.length === 0 || null;
    });
  }
  const [message, ...others] = refusals;
  if (message) warn(others.length ? t("andMore", { message, count: others.length }) : message);
  else if (results.length > 0) toast(describe(results));
  const replay = results.reverse().find((result) => result.kind === "replay");
  if (!replay) return;
  const { onReplay } = currentScreen()?.controls ?? {};
  if (onReplay) onReplay(replay.id);
  else if (call("store_locate", { id: replay.id })) push("library", { replay: replay.id });
}

/** @param {FileList | null | undefined} list */
export function importFiles(list) {
  const files = [...(list ?? [])];
  return withLater(() => importAll(files));
}

/** Opens the browser's dialog, through the input that ui/files.jsx keeps in the page. */
export const pickFiles = () => document.getElementById("import-file")?.click();
