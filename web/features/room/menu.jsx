// The room's own menu, which is its lobby and its pause, and the small screens that it leads to.
import { useSignal } from "@preact/signals";
import { ROOM_CODE } from "../../protocol/rooms.js";
import { restart, ride, runStatus } from "../../services/game.js";
import { menuShortcut } from "../../services/input/bindings.js";
import { portal } from "../../services/ads/portal.js";
import { follow, isFollowed, unfollow } from "../../services/online/friends.js";
import { playerName } from "../../services/online/player.js";
import { back, go, push } from "../../services/screens.js";
import { changeSetting, settings } from "../../services/settings.js";
import { Button, Field, FinalButton, Progress, TextBox, classes } from "../../ui/controls.jsx";
import { useControls } from "../../ui/hooks.js";
import { Side, SideMenu } from "../../ui/layout.jsx";
import { Invitation } from "./invitation.jsx";
import { Clock, Emotes, Happenings, PlayerName } from "./parts.jsx";
import { isHost, line, nameOfLevel, room, say, t } from "./state.js";
import { enterRoom } from "./visit.js";

const FAILURES_UNTOLD = 3;

export function Joining() {
  const isFailing = (line.value?.socket.failures.value ?? 0) > FAILURES_UNTOLD;
  return (
    <SideMenu title={t("joining", { code: line.value?.code ?? "" })}>
      <Progress id="room-progress" label={t("rejoining")} />
      <p class="prose" role="status" children={isFailing && t("unreachable")} />
    </SideMenu>
  );
}

/** @param {{ small?: boolean }} props */
export const StartButton = (props) => (
  <Button {...props} id="room-start" label={t("start")} icon="flag" primary onClick={() => say({ type: "start" })} />
);

function goOn() {
  if (room.peek()?.phase === "podium") go("room-podium");
  else if (runStatus().state === "finished") restart();
  else ride();
}

/** @param {string} name an action or a pad's button */
function command(name) {
  const action = room.peek()?.phase === "podium" ? undefined : { pause: goOn, restart }[name];
  action?.();
  return Boolean(action);
}

export function RoomMenu() {
  useControls({ onKey: ({ code, repeat }) => !repeat && command(menuShortcut(code)), onPad: command, onBack: goOn });
  const [state, code] = [room.value, line.value?.code];
  if (!state || !code) return null;
  const { phase, level, round, players, you } = state;
  const canStart = phase === "lobby" && isHost();
  const isUnderWay = runStatus().state === "riding";
  return (
    <Side class="room" label={t("title")} corner={<Invitation code={code} />} info={<Happenings />}>
      <header class="line">
        <h1 class="grow truncate">{phase === "lobby" ? t("title") : t("round", { round })}</h1>
        {phase !== "lobby" && <Clock />}
        <Button id="room-leave" label={t("leave")} icon="home" small onClick={() => go("title")} />
      </header>
      <div class="room-players">
        {players
          .filter(({ here }) => here)
          .sort((a, b) => a.id - b.id)
          .map((player) => (
            <button
              type="button"
              key={player.id}
              id={`room-player-${player.id}`}
              class={classes("line", player.id === you && "you")}
              onClick={() => push("room-player", { id: player.id })}
            >
              <PlayerName player={player} />
            </button>
          ))}
      </div>
      {canStart && (
        <Button
          id="room-pick"
          class="room-pick"
          label={nameOfLevel(level)}
          icon="grid"
          small
          onClick={() => push("room-levels")}
          children={<span class="badge">{t("change")}</span>}
        />
      )}
      {canStart ? <StartButton /> : <Button id="resume" label={t("goOn")} icon="play" primary onClick={goOn} />}
      <div class="tiles stacked">
        {canStart && <Button id="room-warm-up" label={t("warmUp")} icon="play" small onClick={goOn} />}
        {isUnderWay && <Button id="restart" label={t("restart")} icon="restart" small onClick={restart} />}
        {phase === "race" && isHost() && (
          <Button id="room-end" label={t("end")} icon="stop" small onClick={() => say({ type: "end" })} />
        )}
        {phase === "lobby" && (
          <Button id="room-other" label={t("haveCode")} icon="link" small onClick={() => push("room-code")} />
        )}
        <Button id="settings" label={t("settings")} icon="sliders" small onClick={() => push("settings", {})} />
      </div>
    </Side>
  );
}

/** @param {string} text */
function rename(text) {
  changeSetting("name", text.trim());
  line.peek()?.socket.rejoin();
}

/** @param {{ id: number }} props */
export function PlayerCard({ id }) {
  const isSure = useSignal(false);
  const player = room.value?.players.find((one) => one.id === id);
  if (!player) return <SideMenu title={t("gone")} />;
  const isOwn = id === room.value?.you;
  const follows = isFollowed(player.tag);
  const remove = () => {
    say({ type: "remove", player: id });
    back();
  };
  return (
    <SideMenu title={t(isOwn ? "you" : "player")}>
      <p class="line room-card">
        <PlayerName player={player} />
        <span class="figure">{t("points", { count: player.points })}</span>
      </p>
      {isOwn && !portal.username.value && (
        <Field label={t("name")}>
          <TextBox
            id="room-name"
            class="prose"
            maxlength={24}
            placeholder={playerName()}
            value={settings.value.name}
            onEnter={rename}
          />
        </Field>
      )}
      {isOwn && <Emotes />}
      {!isOwn && (
        <Button
          id="room-follow"
          label={t(follows ? "following" : "follow")}
          icon="star"
          first
          pressed={follows}
          onClick={() => (follows ? unfollow(player.tag) : follow(player))}
        />
      )}
      {!isOwn && <p class="prose muted small">{t("aboutFollowing")}</p>}
      {!isOwn && isHost() && !isSure.value && (
        <Button id="room-remove" label={t("remove")} icon="close" small onClick={() => (isSure.value = true)} />
      )}
      {!isOwn && isHost() && isSure.value && (
        <FinalButton id="room-remove-sure" label={t("removeSure")} icon="warning" small onClick={remove} />
      )}
    </SideMenu>
  );
}

export function EnterRoomCode() {
  const code = useSignal("");
  const isWhole = ROOM_CODE.test(code.value);
  const onEdit = (/** @type {string} */ text) =>
    (code.value = text
      .replace(/.*room=/, "")
      .trim()
      .toUpperCase());
  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    if (code.value === line.peek()?.code) back();
    else if (isWhole) enterRoom(code.value);
  }
  return (
    <SideMenu title={t("haveCode")}>
      <form class="column" onSubmit={join}>
        <label class="prose" for="room-code-box" children={t("aboutCode")} />
        <TextBox
          id="room-code-box"
          data-first
          autocapitalize="characters"
          spellcheck={false}
          value={code.value}
          onEdit={onEdit}
        />
        <Button id="room-join" label={t("join")} icon="play" class="primary" disabled={!isWhole} onClick={join} />
      </form>
    </SideMenu>
  );
}
