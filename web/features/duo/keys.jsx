// Changing both players' keys.
import { useSignal } from "@preact/signals";
import { PAIR_ACTIONS, bindPairKey, pairKeys, resetPairKeys } from "../../services/input/pair.js";
import { warn } from "../../services/messages.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { KeyCap } from "../../ui/prompts.jsx";
import { t, usualName } from "./party.js";

const keys = wordsOf("keys");

/** @typedef {import("./party.js").PairAction} PairAction */

export function PairKeys() {
  const listening = useSignal(/** @type {{ player: number, action: PairAction } | null} */ (null));
  const place = listening.value;
  useControls({
    onKey({ code, repeat }) {
      if (!place || repeat) return Boolean(place);
      if (!bindPairKey(place.player, place.action, code) && code !== "Escape") warn(keys("reserved"));
      listening.value = null;
      return true;
    },
  });
  /** @type {(player: number, action: PairAction) => import("preact").ComponentChildren} */
  function slot(player, action) {
    const isWaiting = place?.player === player && place.action === action;
    const listen = () => (listening.value = isWaiting ? null : { player, action });
    return (
      <button
        type="button"
        id={`pair-${action}-${player}`}
        title={usualName(player)}
        aria-pressed={isWaiting}
        onClick={listen}
      >
        {isWaiting ? keys("waiting") : <KeyCap code={pairKeys.value[player][action]} />}
      </button>
    );
  }
  const reset = () => (resetPairKeys(), (listening.value = null));
  return (
    <Sheet
      title={t("keys")}
      actions={<Button id="reset-keys" label={keys("reset")} icon="restart" small onClick={reset} />}
    >
      <p class="prose muted">{t("keysAbout")}</p>
      {PAIR_ACTIONS.map((action) => {
        const label = action === "respawn" ? t("respawnKey") : keys(action);
        return (
          <div class="field pair-keys">
            <span class="binding" aria-hidden="true" children={label} />
            <div class="choice slots" role="group" aria-label={label} children={[slot(0, action), slot(1, action)]} />
          </div>
        );
      })}
    </Sheet>
  );
}
