// Tells the player whether progress is saved, and offers a download when it is not.
import { call } from "../bridge/bridge.js";
import { portal } from "../services/ads/portal.js";
import { on } from "../services/events.js";
import { toast, warn } from "../services/messages.js";
import { saveNotices, saveProblem, saveState, setSetting, storedSettings } from "../services/store/store.js";
import { wordsOf } from "../services/text.js";
import { exportProgress } from "../services/transfer.js";
import { Button } from "./controls.jsx";
import { Icon } from "./icons.jsx";

const t = wordsOf("store");

const ICONS = /** @type {const} */ ({ saved: "check", saving: "clock", unavailable: "warning" });

/** Safari, and every browser on iOS, keeps the storage of a frame from another site only until it quits. */
const isFleeting = () =>
  navigator.vendor.startsWith("Apple") &&
  !portal.storage.value &&
  [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);

/** @param {{ besideExport?: boolean }} props */
export function SaveIndicator({ besideExport }) {
  const state = saveState.value;
  const offer = /** @type {const} */ ({ label: t("download"), title: t("downloadAll"), icon: "download" });
  return (
    <div class="save-indicator row small" data-state={state}>
      <span role="status" class="line">
        <Icon name={ICONS[state]} />
        {t(state === "saved" && isFleeting() ? "savedForNow" : state)}
      </span>
      {state === "unavailable" && !besideExport && (
        <Button id="download-progress" {...offer} small onClick={exportProgress} />
      )}
    </div>
  );
}

/** Why saving fails, in full, or "". */
export const saveAdvice = () => (saveProblem.value ? `${t(saveProblem.value)} ${t("playOn")}` : "");

/** For screens that have no indicator. */
export const SaveTag = () => (
  <p id="save-tag" class="plate bad" hidden={!saveProblem.value}>
    <Icon name="warning" />
    {t("unavailable")}
  </p>
);

/** Says once what has gone wrong with the save, or come right. */
export function startSaveWarnings() {
  let wasFailing = false;
  saveProblem.subscribe((problem) => {
    if (problem && !wasFailing) warn(`${t("unavailable")}. ${saveAdvice()}`);
    if (!problem && wasFailing) toast(t("back"));
    wasFailing = Boolean(problem);
  });
  saveNotices.subscribe((notices) =>
    notices.slice(-1).forEach((notice) => warn(t(notice, { owed: call("store_summary").owed }))),
  );
  on("finish", () => {
    if (!isFleeting() || saveProblem.value || storedSettings.value.toldOfSafari) return;
    setSetting("toldOfSafari", true);
    toast(t("fleeting"), { problem: true, action: { id: "export-now", label: t("export"), run: exportProgress } });
  });
}
