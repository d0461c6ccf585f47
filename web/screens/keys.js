// Remapping the keyboard.
import { call } from "../bridge.js";
import { ACTIONS } from "../calls/constants.js";
import { keysFor, readKeys } from "../input/bindings.js";
import { setSetting } from "../store/store.js";
import { defineText } from "../text.js";
import { button, h, toast } from "../ui/dom.js";
import { back, defineScreen, refresh, sheet } from "../ui/screens.js";
import { keyCap } from "./prompts.js";

const t = defineText("keys", {
  title: "Keys",
  reset: "Reset",
  waiting: "Press a key",
  none: "None",
  reserved: "That key is kept for the menus or the browser.",
  orphan: '"{action}" has no key now.',
  throttle: "Throttle",
  brake: "Brake",
  left: "Left",
  right: "Right",
  action: "Lean back, drift, jump",
  second: "Lean forward, laser",
  focus: "Slow time",
  respawn: "Back to checkpoint",
  restart: "Restart",
  pause: "Pause",
  mute: "Mute",
});

/** @typedef {import("../input/bindings.js").Action} Action */

/** @typedef {{ action: Action, slot: number }} Place */

/** @type {Place | null} The place that the next key goes to. */
let listening = null;

/** @param {Place | null} place */
function listen(place) {
  listening = place;
  refresh();
}

/** @param {Action} action */
function row(action) {
  const slots = keysFor(action).map((code, slot) => {
    const waiting = listening?.action === action && listening.slot === slot;
    const onclick = () => listen(waiting ? null : { action, slot });
    const face = waiting ? t("waiting") : code ? keyCap(code) : h("span", { class: "muted" }, t("none"));
    return h("button", { type: "button", id: `key-${action}-${slot}`, "aria-pressed": String(waiting), onclick }, face);
  });
  const group = h("div", { class: "choice slots", role: "group", "aria-label": t(action) }, slots);
  return h("div", { class: "field" }, h("span", { class: "binding", "aria-hidden": "true" }, t(action)), group);
}

function reset() {
  setSetting("keys", {});
  readKeys();
  listen(null);
}

/** @param {KeyboardEvent} event */
function onKey({ code, repeat }) {
  if (!listening) return false;
  if (repeat) return true;
  if (call("bind_key", { ...listening, code })) readKeys();
  else if (code !== "Escape") toast(t("reserved"), { problem: true });
  const orphan = ACTIONS.find((action) => !keysFor(action).some(Boolean));
  if (orphan) toast(t("orphan", { action: t(orphan) }), { problem: true });
  listen(null);
  return true;
}

function leave() {
  listening = null;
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
