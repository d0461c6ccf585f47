// A cover for the game that takes all input while an ad shows. SDKs draw their ads above it.
import { wordsOf } from "../services/text.js";
import "./shield.css";

const t = wordsOf("shield");

// A player who can still see the cover after this long has no ad in front of it.
const ESCAPE_DELAY_MS = 10_000;

/**
 * Returns the function that raises and lowers the cover.
 * @param {() => void} onEscape The player pressed its button.
 */
export function createShield(onEscape) {
  const cover = Object.assign(document.createElement("div"), { id: "ad-shield", tabIndex: -1 });
  const label = Object.assign(document.createElement("p"), { role: "status" });
  const button = document.createElement("button");
  button.className = "button primary";
  button.addEventListener("click", onEscape);
  cover.append(label, button);
  for (const type of ["pointerdown", "mousedown", "touchstart", "click"]) {
    cover.addEventListener(type, (event) => event.stopPropagation());
  }

  /** @param {KeyboardEvent} event Releases pass, so that no key sticks. */
  function swallowKey(event) {
    if (!cover.isConnected) return;
    event.stopImmediatePropagation();
    // An SDK's own controls keep their keys, and the browser keeps its shortcuts.
    const isOurs = event.target === cover || event.target === document.body;
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
    const reachesButton = event.key === "Tab" && !event.shiftKey && !button.hidden;
    if (isOurs && !isShortcut && !reachesButton) event.preventDefault();
  }
  addEventListener("keydown", swallowKey, true);

  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  /** @type {Element | null} */
  let focused = null;

  /** @param {boolean} raised */
  return (raised) => {
    clearTimeout(timer);
    if (raised) {
      focused = document.activeElement;
      [label.textContent, button.textContent] = [t("label"), t("back")];
      button.hidden = true;
      timer = setTimeout(() => (button.hidden = false), ESCAPE_DELAY_MS);
      document.body.append(cover);
      cover.focus({ preventScroll: true });
    } else {
      cover.remove();
      // The ad's own frame may have taken the keyboard with it.
      window.focus();
      if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    }
  };
}
