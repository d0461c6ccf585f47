// All that a menu tucks away, and the pinning of what the player wants on show.
import { useSignal } from "@preact/signals";
import { back } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { DESTINATIONS, isPinned, offeredAt, togglePin } from "../../ui/destinations.js";
import { Icon } from "../../ui/icons.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { Shortcut } from "../../ui/shortcuts.jsx";

const [t, screens] = [wordsOf("more"), wordsOf("screens")];

/** @param {import("../../ui/destinations.js").Origin} origin */
export function More(origin) {
  const isPinning = useSignal(false);
  /** @param {import("../../ui/destinations.js").Destination} to */
  function tile(to) {
    // It closes first, so that Back from wherever it leads returns to the menu.
    const choose = () => (back(), to.open(origin));
    const use = isPinning.value ? { pressed: isPinned(to), onClick: () => togglePin(to) } : { onClick: choose };
    return <Shortcut key={to.id} {...{ to, origin }} {...use} children={isPinned(to) && <Icon name="pin" />} />;
  }
  const groups = /** @type {(keyof typeof DESTINATIONS)[]} */ (Object.keys(DESTINATIONS)).map((group) => {
    const tiles = offeredAt(origin, DESTINATIONS[group]).map(tile);
    return (
      tiles.length > 0 && (
        <section class="column tight" key={group}>
          <h2>{t(group)}</h2>
          <div class="destinations stacked">{tiles}</div>
        </section>
      )
    );
  });
  const pinning = { pressed: isPinning.value, onClick: () => (isPinning.value = !isPinning.value) };
  return (
    <Sheet
      title={screens("more")}
      actions={<Button id="pinning" label={t(isPinning.value ? "done" : "pin")} icon="pin" small {...pinning} />}
    >
      {isPinning.value && <p class="prose" role="status" children={t("aboutPins")} />}
      {groups}
    </Sheet>
  );
}
