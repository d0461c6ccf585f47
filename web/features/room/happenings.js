// Finds what is worth a line on the screen in each change of the room: who came, who leads, and who emotes.
import { isolated } from "../../services/format.js";
import { playSound } from "../../services/sound.js";
import { EMOTES, happenings, resultOf, t } from "./state.js";

/** @import { RoomPlayer, RoomState } from "../../protocol/rooms.js" */

const SHOWN_MS = 3500;
const MOST_KEPT = 16;

/** @type {(player: RoomPlayer, before: RoomPlayer | undefined, isTied: boolean) => { text: string, face?: string } | undefined} */
function changeOf(player, before, isTied) {
  const name = isolated(player.name);
  if (!before?.here) return player.here ? { text: t("joined", { name }) } : undefined;
  if (player.emotes > before.emotes) {
    const [face, word] = EMOTES[player.emote];
    return { face, text: t("says", { name, word: t(word) }) };
  }
  if (player.place === 1 && !isTied && resultOf(player) !== resultOf(before)) return { text: t("leads", { name }) };
  return player.host && !before.host ? { text: t("hosts", { name }) } : undefined;
}

/** @type {(now: RoomState, before: RoomState) => void} */
export function noteHappenings(now, before) {
  const until = performance.now() + SHOWN_MS;
  const fresh = now.players.flatMap((player) => {
    const change = changeOf(
      player,
      before.players.find(({ id }) => id === player.id),
      now.players[1]?.place === 1,
    );
    return change ? [{ ...change, player, until }] : [];
  });
  if (fresh.length === 0) return;
  happenings.value = [...happenings.peek(), ...fresh].slice(-MOST_KEPT);
  playSound("move");
}

export function ageHappenings() {
  const kept = happenings.peek().filter(({ until }) => until > performance.now());
  if (kept.length < happenings.peek().length) happenings.value = kept;
}
