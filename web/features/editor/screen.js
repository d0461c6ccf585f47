// The editor's screen: a toolbar, the inspector, the strip and the palette round the 3D view.
import { Refusal, call } from "../../bridge/bridge.js";
import { on } from "../../services/events.js";
import { inSlices } from "../../services/slices.js";
import { formatTime } from "../../services/text.js";
import { button, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { defineScreen, go, push, screenName } from "../../services/screens.js";
import { selectionPanel, trackPanel } from "./inspector.js";
import { NAME_BYTES, clip, listTracks, trackName, tried } from "./model.js";
import { createPalette, resetPalette, scrollSideways } from "./palette.js";
import { fillStrip, revealSelection } from "./strip.js";
import { TEST_KEY, startTestRide } from "./test-ride.js";
import { centreOn, createViewport, lookByKey } from "./viewport.js";
import { t, term } from "./words.js";

const MOST_NOTES = 3;
const MOST_LISTED = 8; // pieces in one note
/** @type {Record<string, Parameters<typeof t>[0] | undefined>} By the names of the causes of a crash. */
const CAUSES = { fall: "falls", health: "isShotDown", stuck: "getsStuck" };

/** @type {import("./model.js").Draft} */
let draft;
let isShowing = false; // the picture is the editor's, if only behind a sheet
let showsTrack = false; // the inspector has the level's fields, and not the selection's
let refusal = "";
let spreadable = ""; // the shared field that has just been set
let hasPlacedItem = false; // so the player knows how
/** @type {{ progress: number } | null} */
let checking = null;
/** @type {ResizeObserver | undefined} */
let sizes;

const toolbar = h("header", { class: "toolbar" });
const notes = h("div", { class: "notes", role: "status" });
const inspector = h("section", { class: "panel inspector" });
const strip = h("div", { class: "chips", role: "group", onwheel: scrollSideways });

const TYPING = "[type='text'], [type='number']";
const blur = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();

/**
 * @param {import("./model.js").Edit} change
 * @param {boolean} [done]
 */
function edit(change, done = true) {
  // A shortcut must not act on what the panel is not showing.
  if (showsTrack && ["delete", "duplicate", "move"].includes(change.edit)) return null;
  try {
    draft = call("editor_edit", change);
    [refusal, checking] = ["", null];
    if (change.edit.startsWith("add")) showsTrack = false;
    hasPlacedItem ||= change.edit === "place";
    const field = change.edit === "set" && draft.fields.find(({ name }) => name === change.name);
    spreadable = field && field.spreads && draft.piece < draft.pieces.length - 1 ? field.name : "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error.message;
  }
  update(done);
  return refusal ? null : draft;
}

/** @param {Arguments<"editor_select">} what */
function choose(what) {
  draft = call("editor_select", what);
  [refusal, spreadable, showsTrack] = ["", "", false];
  update();
}

/** @type {import("./inspector.js").Actions} */
const actions = { edit, select: (piece, item) => choose({ piece, item }), update: updateCopy };

async function check() {
  const job = (checking = { progress: 0 });
  refusal = "";
  await inSlices((seconds) => {
    if (checking !== job) return false;
    job.progress = call("editor_check", { seconds });
    showNotes();
    return job.progress === 1 || null;
  });
  if (checking !== job) return;
  checking = null;
  draft = call("editor_show");
  const failure = draft.check?.failures[0];
  if (failure) actions.select(failure.piece);
  else update(false);
}

function showNotes() {
  /** @type {(words: string, piece: number) => HTMLElement} */
  const warning = (words, piece) =>
    h("button", { type: "button", class: "note bad", onclick: () => actions.select(piece) }, icon("warning"), words);
  const { overlaps, check: result } = draft;
  const failures = (result?.failures ?? []).map(({ checkpoint, piece, cause }) => {
    const values = { checkpoint, piece: piece + 1, cause: t(CAUSES[cause] ?? "crashes") };
    return warning(t(checkpoint > 0 ? "failedFromCheckpoint" : "failedFromStart", values), piece);
  });
  const pieces = overlaps
    .slice(0, MOST_LISTED + 1)
    .map((piece, index) => (index < MOST_LISTED ? piece + 1 : "…"))
    .join(", ");
  const spread = () => edit({ edit: "spread", name: spreadable });
  const isNew = !draft.canUndo && draft.pieces.length === 1;
  const advice = isNew ? t("advice") : draft.item >= 0 && !hasPlacedItem && t("itemAdvice");
  const all = [
    refusal && h("p", { class: "note bad", id: "editor-refusal" }, icon("warning"), refusal),
    checking && h("p", { class: "note" }, t("checking", { percent: Math.round(100 * checking.progress) })),
    spreadable &&
      h(
        "button",
        { type: "button", class: "note offer", id: "editor-spread", onclick: spread },
        icon("next"),
        t("spread", { field: term(spreadable) }),
      ),
    overlaps.length > 0 && warning(t("overlap", { pieces }), overlaps[0]),
    result?.failures.length === 0 &&
      h("p", { class: "note good" }, icon("check"), t("passed", { time: formatTime(result.ticks) })),
    ...failures,
    advice && !checking && !result && h("p", { class: "note" }, advice),
  ];
  notes.replaceChildren(...all.flatMap((note) => note || []).slice(0, MOST_NOTES));
}

function leave() {
  go("title");
  push("tracks");
}

function toggleTrack() {
  showsTrack = !showsTrack;
  update();
}

function rename() {
  showsTrack = true;
  update();
  inspector.querySelector("input")?.select();
  inspector.querySelector("input")?.focus();
}

/** Its buttons are made once for a visit, so that a click that begins in a text box still lands. */
function fillToolbar() {
  /** @type {(name: Parameters<typeof t>[0], onclick: () => unknown, options: Parameters<typeof button>[2]) => Node} */
  const tool = (name, onclick, options) => {
    const element = button(t(name), onclick, { id: `editor-${name}`, small: true, ...options });
    return Object.assign(element, { title: t(name), ariaLabel: t(name) });
  };
  toolbar.replaceChildren(
    tool("back", leave, { icon: "back", iconOnly: true }),
    tool("undo", () => edit({ edit: "undo" }), { icon: "undo", iconOnly: true }),
    tool("redo", () => edit({ edit: "redo" }), { icon: "redo", iconOnly: true }),
    tool("track", toggleTrack, { icon: "sliders" }),
    h("h1", { class: "grow" }, h("button", { type: "button", id: "editor-name", dir: "auto", onclick: rename })),
    tool("check", check, { icon: "check" }),
    tool("share", () => tried(() => push("share-track", { id: call("editor_keep") })), { icon: "link" }),
    tool("test", () => startTestRide(false), { icon: "flag", key: "E" }),
    tool("ride", () => startTestRide(true), { icon: "play", primary: true }),
  );
}

/** @param {boolean} [whole] false leaves the inspector, which has a slider under the player's finger */
function update(whole = true) {
  const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (toolbar.querySelector(`#editor-${name}`));
  part("undo").toggleAttribute("disabled", !draft.canUndo);
  part("redo").toggleAttribute("disabled", !draft.canRedo);
  part("track").setAttribute("aria-pressed", String(showsTrack));
  part("name").textContent = trackName(draft);
  showNotes();
  const focused = document.activeElement;
  if (whole) fillInspector();
  // Otherwise a click that took the focus from a box would lose its chip.
  const outline = JSON.stringify([draft.pieces, draft.piece, draft.items, draft.item, draft.overlaps, draft.check]);
  if (whole || outline !== strip.dataset.outline) fillStrip(strip, draft, actions);
  strip.dataset.outline = outline;
  if (focused?.isConnected === false) document.getElementById(focused.id)?.focus({ preventScroll: true });
}

function fillInspector() {
  const subject = showsTrack ? "track" : `${draft.piece} ${draft.item}`;
  const scrolled = inspector.dataset.subject === subject ? (inspector.querySelector(".fields")?.scrollTop ?? 0) : 0;
  inspector.dataset.subject = subject;
  // Removing a box that has the focus reports its text as changed, and by now that belongs to another selection.
  const mute = (/** @type {Event} */ event) => event.stopPropagation();
  inspector.addEventListener("change", mute, true);
  inspector.replaceChildren(...(showsTrack ? trackPanel : selectionPanel)(draft, actions));
  inspector.removeEventListener("change", mute, true);
  inspector.querySelector(".fields")?.scrollTo(0, scrolled);
}

/** @param {KeyboardEvent} event The page passes on no key that comes with Control, or that is typed in a control. */
function onChord(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const isTyping = target.matches(TYPING);
  if (event.code === TEST_KEY && target.matches("select, [type='number']")) {
    event.preventDefault();
    blur();
    startTestRide(event.shiftKey);
  }
  if (event.key === "Enter" && isTyping && !event.isComposing) blur();
  const verb = { z: event.shiftKey ? "redo" : "undo", y: "redo", d: "duplicate" }[event.key.toLowerCase()];
  if (!(event.ctrlKey || event.metaKey) || !verb || isTyping) return;
  event.preventDefault();
  edit({ edit: verb });
}

/** @param {KeyboardEvent} event */
function onKey({ code, shiftKey, repeat }) {
  /** @type {(step: number) => unknown} */
  const go = (step) => (shiftKey ? edit({ edit: "move", step }) : actions.select(draft.piece + step));
  const remove = () => edit({ edit: "delete" });
  const command = {
    [TEST_KEY]: () => repeat || startTestRide(shiftKey),
    KeyC: check,
    Comma: () => go(-1),
    Period: () => go(1),
    Delete: remove,
    Backspace: remove,
  }[code];
  void command?.();
  return Boolean(command) || lookByKey(code);
}

function build() {
  draft = call("editor_show");
  isShowing = true;
  fillToolbar();
  update();
  const clear = h("div", { class: "clear" }, notes);
  sizes = new ResizeObserver(() => {
    centreOn(clear.getBoundingClientRect());
    revealSelection(strip);
  });
  strip.ariaLabel = t("pieces");
  sizes.observe(clear);
  addEventListener("keydown", onChord, true);
  const panels = [toolbar, clear, createPalette(edit), inspector, h("div", { class: "panel strip" }, strip)];
  // A touch elsewhere does not always take the focus from a box, and that is what enters its text.
  const onpointerdown = (/** @type {PointerEvent} */ { target }) =>
    target !== document.activeElement && document.activeElement?.matches(TYPING) && blur();
  return h(
    "section",
    { class: "editor", "aria-label": t("editor"), onpointerdown },
    createViewport(choose, edit),
    h("div", { class: "layout" }, panels),
  );
}

function onLeave() {
  checking = null;
  sizes?.disconnect();
  removeEventListener("keydown", onChord, true);
}

function onBack() {
  // Escape takes back what has been typed, and no more.
  if (document.activeElement?.matches(TYPING)) {
    fillInspector();
    blur();
  } else if (showsTrack || draft.item >= 0) actions.select(draft.piece);
  else leave();
}

/** @param {import("../../services/screens.js").PadButton} name A pad cannot open a list, so it steps through one. */
function onPad(name) {
  const list = document.activeElement;
  if (name === "pause") startTestRide(false);
  if (!(list instanceof HTMLSelectElement) || !/left|right/.test(name)) return name === "pause";
  list.selectedIndex = (list.selectedIndex + list.length + (name === "left" ? -1 : 1)) % list.length;
  return list.dispatchEvent(new Event("change"));
}

defineScreen("editor", { build, live: true, onKey, onPad, onBack, onLeave });

on("screen-change", () => {
  if (!isShowing || /^(editor|share-track)$/.test(screenName())) return;
  isShowing = false;
  call("editor_hide");
});

/** @param {{ id?: string, level?: string, name?: string, update?: boolean }} what a track or a built-in level; with a name, a copy */
export function openEditor({ name, ...source }) {
  if (!tried(() => call("editor_open", { ...source, name: name && clip(name, NAME_BYTES) }))) return;
  [refusal, spreadable, showsTrack] = ["", "", false];
  resetPalette();
  go("editor");
}

function updateCopy() {
  const name = String(draft.levelFields.find((field) => field.name === "name")?.value || t("unnamed"));
  tried(() => {
    openEditor({ id: call("editor_keep"), name: t("updatedName", { name }), update: true });
    call("editor_keep");
  });
}

export function newTrack() {
  const names = listTracks().rows.map((track) => track.name);
  let number = 1;
  while (names.includes(t("defaultName", { number }))) number++;
  openEditor({ name: t("defaultName", { number }) });
}

/** @param {import("./model.js").Track} track Someone else's opens as a copy. */
export const editTrack = (track) =>
  openEditor({ id: track.id, name: track.own ? undefined : t("remixName", { name: trackName(track) }) });
