// The draft that is being edited, and all that the panels can do to it.
import { batch, signal } from "@preact/signals";
import { call } from "../../bridge/bridge.js";
import { explainOrThrow } from "../../services/messages.js";
import { inSlices } from "../../services/slices.js";
import { englishWording, wordsOf } from "../../services/text.js";

export const t = wordsOf("editor");
const termText = wordsOf("editorTerms");

/** @typedef {Reply<"editor_show">} Draft */
/** @typedef {Draft["fields"][number]} Field */
/** @typedef {ReturnType<typeof createEditor>} Editor */

/**
 * The label of a piece, item, field or choice. One that has no entry is shown by its name in level files.
 * @param {string} name
 */
export function term(name) {
  if (englishWording("editorTerms", name)) return termText(/** @type {"roll"} */ (name));
  return name.charAt(0).toUpperCase() + name.slice(1).replace(/[-_]/g, " ");
}

let lastGesture = 0;

/** Edits with the same gesture are one step to undo. */
export const newGesture = () => ++lastGesture;

export function createEditor() {
  const draft = signal(call("editor_show"));
  /** The inspector has the level's fields, and not the selection's. */
  const showsTrack = signal(false);
  const refusal = signal("");
  /** The shared field that has just been set. */
  const spreadable = signal("");
  const hasPlacedItem = signal(false);
  /** The share of the check that is done, while one runs. */
  const checked = signal(/** @type {number | null} */ (null));
  let checks = 0;

  const stopCheck = () => void ([checked.value, checks] = [null, checks + 1]);

  /** @param {Arguments<"editor_edit">} change */
  function apply(change) {
    const after = (draft.value = call("editor_edit", change));
    refusal.value = "";
    stopCheck();
    if (change.edit.startsWith("add")) showsTrack.value = false;
    hasPlacedItem.value ||= change.edit === "place";
    const field = change.edit === "set" && after.fields.find(({ name }) => name === change.name);
    spreadable.value = field && field.spreads && after.piece < after.pieces.length - 1 ? field.name : "";
  }

  /** @param {Arguments<"editor_edit">} change */
  function edit(change) {
    // A shortcut must not act on what the panel is not showing.
    if (showsTrack.value && ["delete", "duplicate", "move"].includes(change.edit)) return;
    try {
      batch(() => apply(change));
    } catch (error) {
      refusal.value = explainOrThrow(error);
      // The control that was moved goes back to what the draft holds.
      draft.value = { ...draft.value };
    }
  }

  /** @param {Arguments<"editor_select">} what */
  function select(what) {
    draft.value = call("editor_select", what);
    [refusal.value, spreadable.value, showsTrack.value] = ["", "", false];
  }

  async function check() {
    const mine = ++checks;
    [checked.value, refusal.value] = [0, ""];
    await inSlices((seconds) => mine !== checks || (checked.value = call("editor_check", { seconds })) === 1 || null);
    if (mine !== checks) return;
    checked.value = null;
    draft.value = call("editor_show");
    const failure = draft.value.check?.failures[0];
    if (failure) select({ piece: failure.piece });
  }

  return { draft, showsTrack, refusal, spreadable, hasPlacedItem, checked, edit, select, check, stopCheck };
}
