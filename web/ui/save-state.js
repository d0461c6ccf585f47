// Tells the player whether progress is saved, and offers a download when it is not.
import { said } from "../services/ads/portal.js";
import { on } from "../services/events.js";
import { button, h, toast } from "./dom.js";
import { icon } from "./icons.js";
import { currentScreen, focusScreen } from "../services/screens.js";
import { getSettings, onNotice, saveProblem, saveState, setSetting } from "../services/store/store.js";
import { exportProgress } from "../services/transfer.js";
import { t } from "../services/store/words.js";
import "./store.css";

const ICONS = /** @type {const} */ ({ saved: "check", saving: "clock", unavailable: "warning" });

/** Safari, and every browser on iOS, keeps the storage of a frame from another site only until it quits. */
const isFleeting = () =>
  navigator.vendor.startsWith("Apple") &&
  !said.storage &&
  [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);

function warnIfFleeting() {
  if (!isFleeting() || saveProblem() || getSettings().toldOfSafari) return;
  setSetting("toldOfSafari", true);
  toast(t("fleeting"), {
    problem: true,
    action: button(t("export"), exportProgress, { id: "export-now", icon: "download", small: true }),
  });
}

/** @param {HTMLElement} element */
function fill(element) {
  const state = saveState();
  if (element.dataset.state === state) return;
  element.dataset.state = state;
  element.replaceChildren(
    h("span", { role: "status" }, icon(ICONS[state]), t(state === "saved" && isFleeting() ? "savedForNow" : state)),
  );
  if (state !== "unavailable") return;
  const offer = button(t("download"), exportProgress, { id: "download-progress", icon: "download", small: true });
  offer.title = t("downloadAll");
  element.append(offer);
}

/** An element that says saved, saving or not saved, and keeps itself up to date while it is in the document. */
export function saveIndicator() {
  const element = h("div", { class: "save-indicator" });
  fill(element);
  return element;
}

/** Why saving fails, in full, or "". */
export function saveAdvice() {
  const problem = saveProblem();
  return problem ? `${t(problem)} ${t("playOn")}` : "";
}

/** Says once what is wrong, and then shrinks to a tag in the corner for screens that have no indicator. */
function createWarning() {
  const tag = h("p", { id: "save-tag", hidden: true });
  document.body.append(tag);
  /** @type {ReturnType<typeof saveProblem>} */
  let told = null;
  return () => {
    const problem = saveProblem();
    tag.replaceChildren(icon("warning"), t("unavailable"));
    tag.hidden = !problem || Boolean(document.querySelector(".save-indicator"));
    if (problem && !told) toast(`${t("unavailable")}. ${saveAdvice()}`, { problem: true });
    if (!problem && told) toast(t("back"));
    told = problem;
  };
}

export function startIndicators() {
  const warn = createWarning();
  const update = () => {
    const focused = document.activeElement;
    document.querySelectorAll(".save-indicator").forEach((element) => fill(/** @type {HTMLElement} */ (element)));
    if (focused && !focused.isConnected && currentScreen()) focusScreen();
    warn();
  };
  on("progress", update);
  on("screen", update);
  on("finish", warnIfFleeting);
  update();
  onNotice((notice) => toast(t(notice), { problem: true }));
}
