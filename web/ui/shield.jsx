// A cover for the game that takes all input while an ad shows. SDKs draw their ads above it.
import { useSignal } from "@preact/signals";
import { ads } from "../services/ads/portal.js";
import { focusOn, focusScreen } from "../services/input/focus.js";
import { wordsOf } from "../services/text.js";
import { Button } from "./controls.jsx";
import { useWhileShown } from "./hooks.js";

const t = wordsOf("shield");

// A player who can still see the cover after this long has no ad in front of it.
const ESCAPE_DELAY_MS = 10_000;

/** @param {KeyboardEvent} event Releases pass, so that no key sticks. */
function swallowKey(event) {
  if (!ads.held.value) return;
  event.stopImmediatePropagation();
  // An SDK's own controls keep their keys, and the browser keeps its shortcuts.
  const isOurs = event.target instanceof Element && event.target.matches("body, #ad-shield, main *");
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key);
  const reachesButton = event.key === "Tab" && !event.shiftKey && document.querySelector("#ad-shield button");
  if (isOurs && !isShortcut && !reachesButton) event.preventDefault();
}
// It must be the page's first listener.
addEventListener("keydown", swallowKey, true);

/** @param {Event} event */
const stop = (event) => event.stopPropagation();

function Cover() {
  const canEscape = useSignal(false);
  useWhileShown(() => {
    const timer = setTimeout(() => (canEscape.value = true), ESCAPE_DELAY_MS);
    focusOn(document.getElementById("ad-shield"));
    return () => {
      clearTimeout(timer);
      // The ad's own frame may have taken the keyboard with it.
      window.focus();
      focusScreen();
    };
  });
  return (
    <div id="ad-shield" tabindex={-1} onPointerDown={stop} onMouseDown={stop} onTouchStart={stop} onClick={stop}>
      <p role="status">{t("label")}</p>
      {canEscape.value && <Button label={t("back")} primary onClick={ads.giveUp} />}
    </div>
  );
}

export const AdShield = () => (ads.held.value ? <Cover /> : null);
