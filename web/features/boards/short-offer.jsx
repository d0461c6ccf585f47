// Turns the code that is being shared into a short one.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { explainOrThrow } from "../../services/messages.js";
import { postsTimes } from "../../services/online/posting.js";
import { shorten } from "../../services/online/short-codes.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";

const t = wordsOf("boards");

// A code changes with each letter of the name that is typed into it.
const TYPING_MS = 800;

/**
 * That sends the code to the server, so it waits to be asked unless the player posts their times anyway. Until the
 * server answers, and if it does not, the long code stays on show.
 * @param {{ long: string, onShort: (short: string) => void }} props
 */
export function ShortOffer({ long, onShort }) {
  const tries = useSignal(postsTimes.peek() ? 1 : 0);
  const problem = useSignal("");
  const last = useRef(long);
  useLayoutEffect(() => {
    const delay = last.current === long ? 0 : TYPING_MS;
    last.current = long;
    if (tries.value === 0) return;
    let isWanted = true;
    const keep = (/** @type {string} */ short) => isWanted && onShort(short);
    const timer = setTimeout(() => shorten(long).then(keep, (error) => (problem.value = explainOrThrow(error))), delay);
    return () => ((isWanted = false), clearTimeout(timer));
  }, [long, tries.value]);
  const ask = () => ((problem.value = ""), tries.value++);
  return (
    <div class="line">
      <small class="prose muted grow">{problem.value || t("aboutShort")}</small>
      {(tries.value === 0 || problem.value) && <Button id="shorten" label={t("shorten")} small onClick={ask} />}
    </div>
  );
}
