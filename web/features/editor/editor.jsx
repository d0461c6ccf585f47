// The editor's screen: a toolbar, the inspector, the strip and the palette round the 3D view.
import { useState } from "preact/hooks";
import { call } from "../../bridge/bridge.js";
import { attempt } from "../../services/messages.js";
import { go, push, screenName } from "../../services/screens.js";
import { trackName } from "../../services/tracks.js";
import { Button, Tool } from "../../ui/controls.jsx";
import { useControls, useKept, useListener, useWhileShown } from "../../ui/hooks.js";
import { Workbench } from "../../ui/layout.jsx";
import { createEditor, t } from "./draft.js";
import { Inspector } from "./inspector.jsx";
import { Notes } from "./notes.jsx";
import { Palette } from "./palette.jsx";
import { Strip } from "./strip.jsx";
import { TEST_KEY, startTestRide } from "./test-ride.jsx";
import { Viewport, centreOn, lookByKey } from "./viewport.jsx";

/** @typedef {import("./draft.js").Editor} Editor */

const TYPING = "[type='text'], [type='number']";

/** The box that has the focus, if one does. Taking the focus from it enters its text. */
const typedIn = () => /** @type {HTMLInputElement | null} */ (document.querySelector(`:is(${TYPING}):focus`));

/** @param {number} way Returns whether a list has the focus. */
function stepList(way) {
  const list = document.activeElement;
  if (!(list instanceof HTMLSelectElement)) return false;
  list.selectedIndex = (list.selectedIndex + list.length + way) % list.length;
  return list.dispatchEvent(new Event("change"));
}

function leave() {
  go("title");
  push("tracks");
}

/** @param {Editor} props */
function Toolbar({ draft, showsTrack, edit, check }) {
  /** @param {Parameters<typeof t>[0]} name */
  const named = (name) => ({
    id: `editor-${name}`,
    label: t(name),
    title: t(name),
    "aria-label": t(name),
    small: true,
  });
  const share = () => attempt(() => push("share-track", { id: call("editor_keep") }));
  const toggleTrack = () => (showsTrack.value = !showsTrack.value);
  function rename() {
    showsTrack.value = true;
    queueMicrotask(() => /** @type {HTMLInputElement | null} */ (document.querySelector(".inspector input"))?.select());
  }
  return (
    <header class="toolbar line tight">
      <Tool {...named("back")} icon="back" onClick={leave} />
      <Tool {...named("undo")} icon="undo" disabled={!draft.value.canUndo} onClick={() => edit({ edit: "undo" })} />
      <Tool {...named("redo")} icon="redo" disabled={!draft.value.canRedo} onClick={() => edit({ edit: "redo" })} />
      <Button {...named("track")} icon="sliders" pressed={showsTrack.value} onClick={toggleTrack} />
      <h1 class="grow">
        <button
          type="button"
          id="editor-name"
          class="truncate"
          dir="auto"
          onClick={rename}
          children={trackName(draft.value)}
        />
      </h1>
      <Button {...named("check")} icon="check" onClick={check} />
      <Button {...named("share")} icon="link" onClick={share} />
      <Button {...named("test")} icon="flag" shortcut="E" onClick={() => startTestRide(false)} />
      <Button {...named("ride")} icon="play" primary onClick={() => startTestRide(true)} />
    </header>
  );
}

/**
 * The page passes on no key that comes with Control, or that is typed in a control.
 * @type {(editor: Editor, event: KeyboardEvent) => void}
 */
function onChord({ edit }, event) {
  const box = typedIn();
  if (event.code === TEST_KEY && document.activeElement?.matches("select, [type='number']")) {
    event.preventDefault();
    box?.blur();
    startTestRide(event.shiftKey);
  }
  // Up and Down leave a list, so Left and Right step through it in every browser.
  if (/^Arrow(Left|Right)$/.test(event.code) && stepList(event.code === "ArrowLeft" ? -1 : 1)) event.preventDefault();
  if (event.key === "Enter" && !event.isComposing) box?.blur();
  const verb = { z: event.shiftKey ? "redo" : "undo", y: "redo", d: "duplicate" }[event.key.toLowerCase()];
  if (!(event.ctrlKey || event.metaKey) || !verb || box) return;
  event.preventDefault();
  edit({ edit: verb });
}

/** @type {(editor: Editor) => import("../../services/screens.js").Controls} */
const controlsOf = ({ draft, showsTrack, edit, select, check }) => ({
  onKey({ code, shiftKey, repeat }) {
    /** @param {number} step */
    const move = (step) => (shiftKey ? edit({ edit: "move", step }) : select({ piece: draft.value.piece + step }));
    const remove = () => edit({ edit: "delete" });
    const command = {
      [TEST_KEY]: () => repeat || startTestRide(shiftKey),
      KeyC: check,
      Comma: () => move(-1),
      Period: () => move(1),
      Delete: remove,
      Backspace: remove,
    }[code];
    void command?.();
    return Boolean(command) || lookByKey(code);
  },
  onBack() {
    const box = typedIn();
    // Escape takes back what has been typed, and no more.
    if (box) Object.assign(box, { value: box.defaultValue }).blur();
    else if (showsTrack.value || draft.value.item >= 0) select({ piece: draft.value.piece });
    else leave();
  },
  // A pad cannot open a list, so it steps through one.
  onPad(name) {
    if (name === "pause") startTestRide(false);
    return name === "pause" || (/left|right/.test(name) && stepList(name === "left" ? -1 : 1));
  },
});

export function EditorScreen() {
  const kept = useKept("editor", /** @type {Editor | null} */ (null));
  const [editor] = useState(() => {
    const known = kept.peek();
    if (known) known.draft.value = call("editor_show");
    return known ?? (kept.value = createEditor());
  });
  useWhileShown(() => () => {
    editor.stopCheck();
    if (screenName() !== "share-track") call("editor_hide");
  });
  useControls(controlsOf(editor));
  useListener("keydown", (event) => onChord(editor, event), true);
  // A touch elsewhere does not always take the focus from a box.
  useListener("pointerdown", ({ target }) => target !== typedIn() && typedIn()?.blur(), true);
  return (
    <Workbench label={t("editor")} surface={<Viewport {...editor} />} notes={<Notes {...editor} />} onClear={centreOn}>
      <Toolbar {...editor} />
      <Palette {...editor} />
      <Inspector {...editor} />
      <Strip {...editor} />
    </Workbench>
  );
}
