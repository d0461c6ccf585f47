import { addMenuItem } from "../../services/events.js";
import { withLater } from "../../services/later.js";
import { saveIndicator, startIndicators } from "../../ui/save-state.js";
import { openStore } from "../../services/store/store.js";
import { acceptFiles, exportProgress, pickFiles } from "../../services/transfer.js";
import { t } from "../../services/store/words.js";
import { button, h } from "../../ui/dom.js";
import "./library.css";
import { t as libraryText } from "./words.js";

function progressPanel() {
  return h(
    "div",
    { class: "card column" },
    h("p", { class: "prose muted" }, t("progressNote")),
    h(
      "div",
      { class: "row progress-actions" },
      button(t("export"), exportProgress, { id: "export-progress", icon: "download", small: true }),
      button(t("import"), pickFiles, { id: "import-progress", icon: "upload", small: true }),
      saveIndicator(),
    ),
  );
}

/**
 * @param {string} level
 * @param {boolean} small
 */
function libraryButton(level, small) {
  const open = () => withLater(({ openLibrary }) => openLibrary(level));
  return button(libraryText("title"), open, { id: "replays", icon: "film", small });
}

/** Runs once, when the game is ready and before its first screen opens. */
export async function start() {
  await openStore();
  startIndicators();
  acceptFiles((id) => withLater(({ showInLibrary }) => showInLibrary(id)));
  addMenuItem("title", ({ level }) => libraryButton(level, false));
  addMenuItem("pause", ({ level }) => libraryButton(level, true));
  addMenuItem("settings", progressPanel);
}
