// What the screens over a split picture share.
import { buttonName, layoutOf } from "../../services/input/pad-layout.js";
import { pairKeys, pairPads } from "../../services/input/pair.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { KeyCap } from "../../ui/prompts.jsx";
import { PAIR_COLOURS, usualName } from "./party.js";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * A layer over each half of the picture, and the children along the seam between them.
 * @param {{ label: string, half?: (player: number) => Children, children?: Children }} props
 */
export const Halves = ({ label, half, children }) => (
  <section aria-label={label}>
    <div class="halves">
      {PAIR_COLOURS.map((colour, player) => (
        <div
          class="half"
          id={`half-${player}`}
          role="group"
          aria-label={usualName(player)}
          style={{ "--colour": colour }}
        >
          {half?.(player)}
        </div>
      ))}
      <div class="seam" />
      {children}
    </div>
  </section>
);

/** @param {{ class: string, onClick: () => void }} props */
export function BackButton(props) {
  const label = wordsOf("screens")("back");
  return <Button id="back" label={label} caption={label} icon="back" {...props} />;
}

/** @param {{ player: number, action: import("./party.js").PairAction | "steer" }} props Their key, or their pad's button. */
export function Cap({ player, action }) {
  const pad = pairPads.value[player];
  const actions = action === "steer" ? /** @type {const} */ (["left", "right"]) : [action];
  if (!pad)
    return (
      <span
        class="caps"
        children={actions.map((one) => (
          <KeyCap code={pairKeys.value[player][one]} />
        ))}
      />
    );
  const arrow = action === "left" ? "←" : action === "right" ? "→" : wordsOf("prompts")("stick");
  return <kbd class="round">{buttonName(pad, layoutOf(pad)[actions[0]] ?? "") || arrow}</kbd>;
}

/** @type {(sentence: string, player: number) => Children} As `withControls`, with one player's. */
export const withCaps = (sentence, player) =>
  sentence
    .split(/\{(\w+)\}/)
    .map((part, i) => (i % 2 ? <Cap player={player} action={/** @type {any} */ (part)} /> : part));
