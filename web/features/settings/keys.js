// Remapping the keyboard, and the pad that was last in use.
import { call } from "../../bridge/bridge.js";
import { ACTIONS } from "../../bridge/calls/constants.js";
import { keysFor, readKeys } from "../../services/input/bindings.js";
import { PAD_ACTIONS, bindPad, resetPad } from "../../services/input/pad-layout.js";
import { activePad, catchPush } from "../../services/input/pad.js";
import { setSetting } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { button, h, toast } from "../../ui/dom.js";
import { back, defineScreen, refresh, screenName, sheet } from "../../services/screens.js";
import { keyCap, padName } from "../../ui/prompts.js";

const t = wordsOf("keys");

/** @typedef {import("../../services/input/bindings.js").Action} Action */

/** @typedef {{ action: Action, slot: number }} Place */

const PAD_SLOT = 2;

/** @type {Place | null} The place that the next key goes to. */
let listening = null;

/** @param {Place | null} place */
function listen(place) {
  listening = place;
  catchPush(place?.slot === PAD_SLOT ? (pad, source) => (bindPad(pad, place.action, source), listen(null)) : null);
  refresh();
}

/** @param {Action} action */
function row(action) {
  const slots = [...keysFor(action), ...(activePad && PAD_ACTIONS.includes(action) ? [""] : [])].map((code, slot) => {
    const waiting = listening?.action === action && listening.slot === slot;
    const onclick = () => listen(waiting ? null : { action, slot });
    const bound = slot === PAD_SLOT ? h("kbd", { class: "round" }, padName(action)) : code && keyCap(code);
    const face = waiting
      ? t(slot === PAD_SLOT ? "padWaiting" : "waiting")
      : bound || h("span", { class: "muted" }, t("none"));
    return h("button", { type: "button", id: `key-${action}-${slot}`, "aria-pressed": String(waiting), onclick }, face);
  });
  const group = h("div", { class: "choice slots", role: "group", "aria-label": t(action) }, slots);
  return h("div", { class: "field" }, h("span", { class: "binding", "aria-hidden": "true" }, t(action)), group);
}

function reset() {
  setSetting("keys", {});
  if (activePad) resetPad(activePad);
  readKeys();
  listen(null);
}

/** @param {KeyboardEvent} event */
function onKey({ code, repeat }) {
  if (!listening) return false;
  if (repeat) return true;
  if (listening.slot === PAD_SLOT) return (listen(null), true);
  if (call("bind_key", { ...listening, code })) readKeys();
  else if (code !== "Escape") toast(t("reserved"), { problem: true });
  const orphan = ACTIONS.find((action) => !keysFor(action).some(Boolean));
  if (orphan) toast(t("orphan", { action: t(orphan) }), { problem: true });
  listen(null);
  return true;
}

function leave() {
  listening = null;
  catchPush(null);
  back();
}

defineScreen("keys", {
  build: () =>
    sheet(
      { title: t("title"), actions: button(t("reset"), reset, { id: "reset-keys", icon: "restart", small: true }) },
      ACTIONS.map(row),
    ),
  onKey,
  onBack: leave,
});

// The page sees a pad at its next poll.
addEventListener("gamepadconnected", () => requestAnimationFrame(() => screenName() === "keys" && refresh()));
