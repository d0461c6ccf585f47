// The browser's Back pauses a ride or closes a menu, so that it always gets to the main menu, and leaves the game only
// from there. In a frame, the history is the host's.
import { on } from "../events.js";
import { isHeld } from "../game.js";
import { later } from "../later.js";
import { currentScreen, go, leaveScreen, screenName } from "../screens.js";

export function startHistory() {
  if (window.top !== window) return;
  let address = location.href;
  /** Puts an entry on top of the page's own, for Back to take. A browser skips one that no gesture led to. */
  const arm = () => {
    const isEarned = navigator.userActivation?.hasBeenActive ?? true;
    if (history.state !== "menu" && screenName() !== "title" && isEarned) {
      history.replaceState("page", "");
      history.pushState("menu", "");
    }
    address = location.href;
  };
  on("screen", arm);
  on("change", arm);
  addEventListener("popstate", ({ state }) => {
    if (state !== "page") return;
    // The entry beneath may still hold a link that has been dealt with.
    history.replaceState("page", "", address);
    const { rides, leadsHome, controls } = currentScreen() ?? {};
    // Until the later part has come there is no main menu.
    if (screenName() === "title" || (leadsHome && later.state.value !== "fetched")) return history.back();
    if (rides) controls?.onPad?.("pause");
    else if (!isHeld.value) (leadsHome ? () => go("title") : leaveScreen)();
    arm();
  });
}
