// The first three of a contest, on their steps. Its styles are in podium.css.
import { formatNumber } from "../services/format.js";
import { Portrait } from "./portrait.jsx";

/**
 * @typedef {object} Contestant
 * @property {string} name
 * @property {number} place from 1. Several may share one.
 * @property {string} result such as their points or their time
 * @property {string} colour as CSS has it
 * @property {number} [rider] whose portrait stands on the step
 */

const STEPS = 3;
const CONFETTI = 24;

/** @param {{ contestants: Contestant[] }} props */
export function Podium({ contestants }) {
  const best = [...contestants].sort((a, b) => a.place - b.place).slice(0, STEPS);
  return (
    <div class="podium">
      <ol>
        {best.map(({ name, place, result, colour, rider = 0 }) => (
          <li style={{ "--colour": colour, "--place": place }}>
            <Portrait rider={rider} />
            <bdi class="truncate">{name}</bdi>
            <div class="step">
              <b>{formatNumber(place)}</b>
              {result}
            </div>
          </li>
        ))}
      </ol>
      {Array.from({ length: CONFETTI }, (_, i) => (
        <i style={{ "--piece": i, "--across": `${(i * 37) % 100}%` }} />
      ))}
    </div>
  );
}
