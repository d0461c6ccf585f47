// The race on a split screen: the countdown, who leads, the jump for whoever is far behind, and the last ten seconds.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { formatResult } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { actionOf } from "../../services/input/bindings.js";
import { ownerOf } from "../../services/input/pair.js";
import { levelLabel } from "../../services/modes.js";
import { back } from "../../services/screens.js";
import { changeSetting, settings } from "../../services/settings.js";
import { playSound } from "../../services/sound.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { useControls, useListener } from "../../ui/hooks.js";
import { Portrait } from "../../ui/portrait.jsx";
import { BackButton, Cap, Halves, withCaps } from "./halves.jsx";
import { PAIR_COLOURS, match, party, pause, seats, showResults, t } from "./party.js";

/** @typedef {import("./party.js").Match} Match */

const KEYS_TICKS = 300; // for which each player is reminded of their keys

/** Both riders on their way along the seam. Outrun has no end to be near, so there the leader is near the far one. */
function Progress(/** @type {{ match: Match }} */ { match: { players, length } }) {
  const whole = party()?.format === "outrun" ? 200 + Math.max(...players.map(({ distance }) => distance)) : length;
  return (
    <div class="course" aria-hidden="true">
      {players.map(({ distance }, player) => (
        <span style={{ "--share": Math.min(distance / whole, 1), "--colour": PAIR_COLOURS[player] }}>
          <Portrait rider={seats.value[player].rider} />
        </span>
      ))}
    </div>
  );
}

/** @param {{ player: number, vehicle: Match["players"][0]["vehicle"] }} props */
const Keys = ({ player, vehicle }) => (
  <ul class="keys">
    <li children={[<Cap player={player} action="steer" />, t(vehicle === "runner" ? "run" : "steer")]} />
    <li children={[<Cap player={player} action="action" />, t(`${vehicle}Stunt`)]} />
  </ul>
);

/** @param {{ match: Match, player: number, isRerun?: boolean }} props */
function Half({ match: { phase, count, leader, players }, player, isRerun }) {
  const { state, ending, tick, distance, offered, vehicle } = players[player];
  const place = leader === player ? "first" : "second";
  const result = formatResult({ ticks: tick, distance: ending === "crossed" ? 0 : distance });
  return (
    <>
      {leader >= 0 && party()?.format !== "outrun" && (
        <b class={classes("place-tag", place)} key={place} children={t(place)} />
      )}
      <div class="calls" role="status">
        {count > 0 && state !== "finished" && <b class="count" key={count} children={count} />}
        {count > 0 && state === "riding" && <span class="plate">{t("hurry")}</span>}
        {phase === "racing" && count === 0 && state === "riding" && <b class="count go" children={t("go")} />}
        {state === "finished" && <b class="count word">{t(leader === player ? "winner" : ending)}</b>}
        {state === "finished" && <span class="plate">{result}</span>}
      </div>
      {offered && !isRerun && (
        <p class="offer" id={`offer-${player}`} role="status">
          <b>{withCaps(t("catchUp"), player)}</b>
          <span>{t("catchUpCost")}</span>
        </p>
      )}
      {!isRerun && !offered && tick < KEYS_TICKS && <Keys player={player} vehicle={vehicle} />}
    </>
  );
}

/** Whatever takes the players away from the screen holds the game. */
export function usePausing() {
  useListener("blur", pause);
  useListener(/** @type {any} */ ("visibilitychange"), () => document.hidden && pause(), true);
}

/** @param {{ class?: string }} props */
export function PauseButton(props) {
  const label = wordsOf("play")("pause");
  return <Button id="pause" label={label} caption={label} icon="pause" onClick={pause} {...props} />;
}

/** @param {KeyboardEvent} event The usual keys for the pause and the sound work too, unless a player rides with them. */
function onKey({ code, repeat }) {
  if (ownerOf(code) >= 0) return true;
  const command = code === "Escape" ? "pause" : actionOf(code);
  if (!repeat && command === "pause") pause();
  if (!repeat && command === "mute") changeSetting("muted", !settings.value.muted);
  return command === "pause";
}

export function MatchScreen() {
  const now = match();
  usePausing();
  useControls({ onKey, onPad: (button) => void (button === "pause" && pause()) });
  useEffect(() => void (now?.count ? playSound("move") : now?.phase === "racing" && playSound("choose")), [now?.count]);
  useEffect(() => void (now && now.leader >= 0 && playSound("choose")), [now?.leader]);
  useLayoutEffect(() => void (now?.phase === "over" && queueMicrotask(showResults)), [now?.phase]);
  if (!now) return null;
  const { round = 1, rounds = 1 } = party() ?? {};
  return (
    <Halves label={t("race")} half={(player) => <Half match={now} player={player} />}>
      <Progress match={now} />
      {now.phase === "counting" && (
        <p class="round-name plate">
          {rounds > 1 && <span class="badge">{t("round", { round, rounds })}</span>}
          {levelLabel(runStatus())}
        </p>
      )}
      <PauseButton class="on-seam" />
    </Halves>
  );
}

/** Both runs again, side by side. */
export function Rerun() {
  const now = match();
  useLayoutEffect(() => void (now?.phase === "over" && queueMicrotask(back)), [now?.phase]);
  return (
    now && (
      <Halves label={t("watch")} half={(player) => <Half match={now} player={player} isRerun />}>
        <Progress match={now} />
        <span class="round-name badge">{t("watch")}</span>
        <BackButton class="on-seam" onClick={back} />
      </Halves>
    )
  );
}
