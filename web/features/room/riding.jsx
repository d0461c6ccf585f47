// What a room adds to a ride, and what it shows after each finish.
import { useSignal } from "@preact/signals";
import { formatNumber, formatResult, isolated } from "../../services/format.js";
import { restart } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { push } from "../../services/screens.js";
import { Button, classes } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side } from "../../ui/layout.jsx";
import { keyName } from "../../ui/prompts.jsx";
import { refusalOf } from "./finishes.js";
import { StartButton } from "./menu.jsx";
import { Clock, Emotes, Face, Happenings, Table, useEmoteKeys } from "./parts.jsx";
import { EMOTES, isHost, me, nameOfLevel, room, secondsLeft, t, verdict } from "./state.js";

const ROWS = { ride: 3, results: 5 };

/** "3", "2", "1" and "Go!" before a round, and "Time!" after it. */
function Call() {
  if (!room.value) return null;
  const { phase, seconds, round, level } = room.value;
  const left = secondsLeft.value;
  const isOff = (phase === "countdown" && left === 0) || (phase === "race" && left >= seconds);
  const text = isOff ? t("go") : phase === "countdown" ? formatNumber(left) : phase === "closing" && t("timeUp");
  return (
    <p id="room-call" role="status">
      {text && phase !== "closing" && <span class="badge">{`${t("round", { round })} · ${nameOfLevel(level)}`}</span>}
      {text && <b key={text}>{text}</b>}
    </p>
  );
}

function EmoteKeys() {
  useEmoteKeys();
  return null;
}

export function RoomOverRide() {
  const isEmoting = useSignal(false);
  // A button here must not take the focus, or the next Space would press it again.
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  const { phase, players = [] } = room.value ?? {};
  const host = players.find(({ host }) => host);
  const toggle = () => (isEmoting.value = !isEmoting.value);
  return (
    <div>
      <aside class="room-ride" aria-label={t("title")} onMouseDown={keepFocus}>
        {!isEmoting.value && <Happenings />}
        <div class="line tight">
          <button type="button" id="room-emote" aria-expanded={isEmoting.value} onClick={toggle}>
            <Face path={EMOTES[3][0]} />
            {t("say")}
          </button>
          {phase === "lobby" && isHost() && <StartButton small />}
        </div>
        {isEmoting.value ? <div onClick={toggle} children={<Emotes />} /> : <EmoteKeys />}
        <div class="panel" hidden={isEmoting.value}>
          <Clock />
          {phase === "lobby" && !isHost() && host && (
            <p class="muted">{t("waitingFor", { name: isolated(host.name) })}</p>
          )}
          <Table most={ROWS.ride} />
        </div>
      </aside>
      <Call />
    </div>
  );
}

/** @param {string} name an action or a pad's button */
function command(name) {
  const retries = ["restart", "respawn"].includes(name);
  if (retries) restart();
  return retries;
}

function Standing() {
  const [answer, place = 0] = [verdict.value, me()?.place];
  const counted = t(place === 1 ? "inTheLead" : "placed", { place });
  const words = { done: counted, waiting: t("checking"), slower: t("slower"), "": "" }[answer] ?? refusalOf(answer);
  return <p id="room-verdict" role="status" class={classes(answer === "done" ? "good" : "muted")} children={words} />;
}

/** @param {{ result: Reply<"record_run"> }} props */
export function RoomResults({ result }) {
  useControls({ onKey: ({ code }) => command(menuShortcut(code)), onPad: command, onBack: () => push("room") });
  const corner = <div class="panel room-standing" children={[<Clock />, <Table most={ROWS.results} />]} />;
  return (
    <Side class="room" label={t("finish")} corner={corner} info={<Happenings />}>
      <header>
        <h1 id="result-time" class="headline" children={formatResult(result)} />
        <Standing />
      </header>
      <Button id="retry" label={t("again")} icon="restart" primary shortcut={keyName("restart")} onClick={restart} />
      <Emotes />
      <div class="tiles">
        <Button id="room-menu" label={t("title")} icon="link" small onClick={() => push("room")} />
        {room.value?.phase === "lobby" && isHost() && <StartButton />}
      </div>
    </Side>
  );
}
