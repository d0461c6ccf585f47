// Remapping the keyboard, and the pad that was last in use.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { change } from "../../bridge/bridge.js";
import { ACTIONS } from "../../bridge/calls/constants.js";
import { keysFor } from "../../services/input/bindings.js";
import { PAD_ACTIONS, bindPad, resetPad } from "../../services/input/pad-layout.js";
import { activePad, catchPush } from "../../services/input/pad.js";
import { warn } from "../../services/messages.js";
import { setSetting } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { KeyCap, padName } from "../../ui/prompts.jsx";

const t = wordsOf("keys");

/** @typedef {import("../../services/input/bindings.js").Action} Action */
/** @typedef {{ action: Action, slot: number }} Place */
/** @typedef {import("@preact/signals").Signal<Place | null>} Listening The place that the next key goes to. */

const PAD_SLOT = 2;

/** @param {Place & { listening: Listening }} props */
function Slot({ action, slot, listening }) {
  const isWaiting = listening.value?.action === action && listening.value.slot === slot;
  const code = keysFor(action)[slot];
  const bound = slot === PAD_SLOT ? <kbd class="round">{padName(action)}</kbd> : code && <KeyCap code={code} />;
  const listen = () => (listening.value = isWaiting ? null : { action, slot });
  return (
    <button type="button" id={`key-${action}-${slot}`} aria-pressed={isWaiting} onClick={listen}>
      {isWaiting ? t(slot === PAD_SLOT ? "padWaiting" : "waiting") : bound || <span class="muted">{t("none")}</span>}
    </button>
  );
}

/** @type {(place: Place, code: string) => void} */
function bindKey(place, code) {
  if (!change("bind_key", { ...place, code }) && code !== "Escape") warn(t("reserved"));
  const orphan = ACTIONS.find((action) => !keysFor(action).some(Boolean));
  if (orphan) warn(t("orphan", { action: t(orphan) }));
}

export function Keys() {
  /** @type {Listening} */
  const listening = useSignal(null);
  const place = listening.value;
  useLayoutEffect(() => {
    if (place?.slot !== PAD_SLOT) return;
    return catchPush((pad, source) => {
      bindPad(pad, place.action, source);
      listening.value = null;
    });
  }, [place]);
  useControls({
    onKey({ code, repeat }) {
      if (!place || repeat) return Boolean(place);
      if (place.slot !== PAD_SLOT) bindKey(place, code);
      listening.value = null;
      return true;
    },
  });
  function reset() {
    setSetting("keys", {});
    if (activePad.value) resetPad(activePad.value);
    listening.value = null;
  }
  const rows = ACTIONS.map((action) => (
    <div class="field">
      <span class="binding" aria-hidden="true" children={t(action)} />
      <div class="choice slots" role="group" aria-label={t(action)}>
        {keysFor(action).map((_, slot) => (
          <Slot {...{ action, slot, listening }} />
        ))}
        {activePad.value && PAD_ACTIONS.includes(action) && <Slot {...{ action, listening }} slot={PAD_SLOT} />}
      </div>
    </div>
  ));
  const actions = <Button id="reset-keys" label={t("reset")} icon="restart" small onClick={reset} />;
  return <Sheet title={t("title")} actions={actions} children={rows} />;
}
