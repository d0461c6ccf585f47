// Each player joins with a press, and picks a rider, who stands on the start line in their half of the screen.
import { read } from "../../bridge/bridge.js";
import { device } from "../../services/input/device.js";
import { pairActionOf, pairPads, sideOf } from "../../services/input/pair.js";
import { riderName } from "../../services/missions.js";
import { classes } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { BackButton, Cap, Halves, withCaps } from "./halves.jsx";
import { leaveParty, pressToJoin, seats, t, usualName } from "./party.js";

/** @param {{ player: number }} props */
function SeatCard({ player }) {
  const { rider, help, joined, ready } = seats.value[player];
  /** @type {(action: import("./party.js").PairAction) => { id: string, onClick: () => void }} */
  const press = (action) => ({ id: `${action}-${player}`, onClick: () => pressToJoin(player, action) });
  if (!joined) {
    return (
      <button type="button" class="seat-card joining" {...press("action")}>
        <b>{withCaps(t("join"), player)}</b>
        <span class="prose">{t("orPad")}</span>
      </button>
    );
  }
  return (
    <div class="seat-card">
      <div class="line">
        <button
          type="button"
          aria-label={t("lastRider")}
          {...press("left")}
          children={<Cap player={player} action="left" />}
        />
        <b class="grow" id={`rider-${player}`} children={riderName(read("riders").riders[rider].id)} />
        <button
          type="button"
          aria-label={t("nextRider")}
          {...press("right")}
          children={<Cap player={player} action="right" />}
        />
      </div>
      <div class="line">
        <button type="button" class="grow" aria-pressed={help} {...press("brake")}>
          <Cap player={player} action={pairPads.value[player] ? "second" : "brake"} />
          {t("help")}
          {help && <Icon name="check" />}
        </button>
        <button type="button" class={classes("grow", !ready && "waiting")} aria-pressed={ready} {...press("action")}>
          {ready ? <Icon name="check" /> : <Cap player={player} action="action" />}
          {t(ready ? "ready" : "isReady")}
        </button>
      </div>
    </div>
  );
}

export function Join() {
  useControls({
    onKey({ code, repeat }) {
      const player = sideOf(code);
      const leaves = code === "Escape" || code === "Backspace";
      if (player >= 0 && !repeat) pressToJoin(player, pairActionOf(code));
      if (leaves && !repeat) leaveParty();
      return player >= 0 || leaves;
    },
    // The browser's Back comes as "pause". A pad's Start, which does too, only joins.
    onPad: (button) => void ((button === "back" || (button === "pause" && device.value !== "pad")) && leaveParty()),
  });
  /** @param {number} player */
  const half = (player) => [<h2 class="tag">{usualName(player)}</h2>, <SeatCard player={player} />];
  return (
    <Halves label={t("title")} half={half}>
      <BackButton class="in-corner" onClick={leaveParty} />
    </Halves>
  );
}
