// How a screen's component reaches the router, and the page's events.
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { currentScreen } from "../services/screens.js";

/** The visit that the component was made for. */
const useVisit = () => /** @type {import("../services/screens.js").Visit} */ (useState(currentScreen)[0]);

/** @param {import("../services/screens.js").Controls} controls */
export function useControls(controls) {
  const visit = useVisit();
  useLayoutEffect(() => void Object.assign(visit.controls, controls));
}

/**
 * As `useSignal`, for what must still be there when the player comes back from a screen on top of this one.
 * @template Value
 * @param {string} key
 * @param {Value} initial
 * @returns {import("@preact/signals").Signal<Value>}
 */
export function useKept(key, initial) {
  const { kept } = useVisit();
  if (!kept.has(key)) kept.set(key, signal(initial));
  return /** @type {any} */ (kept.get(key));
}

/**
 * Runs once the component is in the document, and what it returns runs as it leaves. Unlike `useEffect` it waits for no
 * frame, so the game never draws a screen that is half set up.
 * @param {() => void | (() => void)} start
 */
export const useWhileShown = (start) => useLayoutEffect(start, []);

/**
 * Listens on the window while the component is in the document.
 * @template {keyof WindowEventMap} Type
 * @param {Type} type
 * @param {(event: WindowEventMap[Type]) => unknown} listener
 * @param {boolean} [capture]
 */
export function useListener(type, listener, capture = false) {
  useLayoutEffect(() => {
    addEventListener(type, listener, capture);
    return () => removeEventListener(type, listener, capture);
  });
}
