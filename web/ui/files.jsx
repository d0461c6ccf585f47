// Takes files, from the browser's dialog or dropped anywhere on the page.
import { useSignal } from "@preact/signals";
import { wordsOf } from "../services/text.js";
import { importFiles } from "../services/transfer.js";
import { useListener } from "./hooks.js";
import { Icon } from "./icons.jsx";

const t = wordsOf("store");

/** @param {DragEvent} event Left to the browser, a dropped file would replace the game. */
function takes(event) {
  const hasFiles = Boolean(event.dataTransfer?.types.includes("Files"));
  if (hasFiles) event.preventDefault();
  return hasFiles;
}

/** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
function onChange({ currentTarget: input }) {
  void importFiles(input.files);
  input.value = ""; // or choosing the same file again would do nothing
}

export function FileIntake() {
  const isOver = useSignal(false);
  useListener("dragover", (event) => (isOver.value = takes(event)));
  useListener("dragleave", () => (isOver.value = false));
  useListener("drop", (event) => {
    isOver.value = false;
    if (takes(event)) void importFiles(event.dataTransfer?.files);
  });
  const accept = ".json,.txt,application/json,text/plain";
  return (
    <>
      <input type="file" id="import-file" accept={accept} multiple hidden onChange={onChange} />
      <div id="drop-hint" class="line" hidden={!isOver.value}>
        <Icon name="upload" />
        {t("drop")}
      </div>
    </>
  );
}
