// What a room's screens share: its clock, its table, its emotes and the cards of levels.
import { actionOf } from "../../services/input/bindings.js";
import { later } from "../../services/later.js";
import { formatNumber } from "../../services/format.js";
import { classes } from "../../ui/controls.jsx";
import { Swatch } from "../../ui/ghost-gaps.jsx";
import { useListener } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { EMOTES, colours, happenings, line, resultOf, room, say, secondsLeft, t } from "./state.js";

/** @import { RoomPlayer } from "../../protocol/rooms.js" */

const HURRY_SECONDS = 15;
const CROWN = "M4 18L3 7l5 4 4-6 4 6 5-4-1 11z";

/** @param {{ path: string }} props */
export const Face = ({ path }) => <span class="face" children={<Icon name="star" path={path} />} />;

/** The time left in the round, or else what the room is doing. */
export function Clock() {
  const [state, left] = [room.value, secondsLeft.value];
  if (!state) return null;
  if (!line.value?.socket.isUp.value) return <b id="room-clock" class="bad" children={t("rejoining")} />;
  const seconds = state.phase === "countdown" ? state.seconds : state.phase === "closing" ? 0 : left;
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return (
    <b
      id="room-clock"
      role="timer"
      class={classes("line tight", state.phase === "race" && left <= HURRY_SECONDS && "hurry")}
    >
      {state.phase === "lobby" ? t("warmUp") : [<Icon name="clock" />, time]}
    </b>
  );
}

/** @param {{ player: RoomPlayer }} props */
export const PlayerName = ({ player }) => (
  <>
    <Swatch colour={colours.value[player.seat]} />
    <bdi class={classes("truncate", (player.away || !player.here) && "muted")}>{player.name}</bdi>
    {player.host && (
      <span class="crown" role="img" aria-label={t("host")} children={<Icon name="star" path={CROWN} />} />
    )}
  </>
);

/** @param {{ most?: number }} props The round's table. A short one has the leaders, and always the player. */
export function Table({ most = Infinity }) {
  const { players = [], you } = room.value ?? {};
  const own = players.findIndex(({ id }) => id === you);
  const rows = players.filter((_, index) => index === own || index < most - Number(own >= most));
  return (
    <ol class="room-table" aria-label={t("table")}>
      {rows.map((player) => (
        <li
          key={`${player.id} ${resultOf(player)}`}
          class={classes("line", player.id === you && "you", player.place > 0 && "placed")}
        >
          <b class="rank">{player.place ? formatNumber(player.place) : ""}</b>
          <PlayerName player={player} />
          <span class="figure">{resultOf(player)}</span>
        </li>
      ))}
    </ol>
  );
}

/** @param {{ most?: number }} props */
export const Happenings = ({ most = 2 }) => (
  <div class="room-happenings" role="log">
    {happenings.value.slice(-most).map((happening) => (
      <p key={happening} class="plate" style={{ "--colour": colours.value[happening.player.seat] }}>
        {happening.face && <Face path={happening.face} />}
        <span class="truncate">{happening.text}</span>
      </p>
    ))}
  </div>
);

/** The digits send the emotes, unless the player rides with them. */
export function useEmoteKeys() {
  useListener("keydown", ({ code, repeat, target }) => {
    const emote = EMOTES.findIndex((_, index) => code === `Digit${index + 1}`);
    if (emote >= 0 && !repeat && !actionOf(code) && !(target instanceof HTMLInputElement))
      say({ type: "emote", emote });
  });
}

export function Emotes() {
  useEmoteKeys();
  return (
    <div class="room-emotes" role="group" aria-label={t("emotes")}>
      {EMOTES.map(([face, word], emote) => (
        <button type="button" id={`emote-${word}`} onClick={() => say({ type: "emote", emote })}>
          <Face path={face} />
          {t(word)}
        </button>
      ))}
    </div>
  );
}

/** @param {{ level: string, label: string, first?: boolean } & import("preact").ComponentProps<"button">} props */
export function LevelCard({ level, label, first, children, ...rest }) {
  const { placePosition, placesUrl } = later.contents.value ?? {};
  const picture = { backgroundImage: `url("${placesUrl}")`, backgroundPosition: placePosition?.(level, "canyon") };
  return (
    <button type="button" {...rest} class="room-level" data-first={first || undefined}>
      <span class="shot">
        <i style={picture} />
        {children}
      </span>
      <span class="truncate">{label}</span>
    </button>
  );
}
