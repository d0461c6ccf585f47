// After a round: its podium, the vote on the next level, and everyone's points.
import { formatNumber } from "../../services/format.js";
import { later } from "../../services/later.js";
import { push } from "../../services/screens.js";
import { playSound } from "../../services/sound.js";
import { Button, classes } from "../../ui/controls.jsx";
import { Swatch } from "../../ui/ghost-gaps.jsx";
import { useControls, useKept, useWhileShown } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { Clock, Emotes, Happenings, LevelCard, PlayerName } from "./parts.jsx";
import { colours, isHost, nameOfLevel, me, resultOf, room, say, t } from "./state.js";

/** @import { RoomState } from "../../protocol/rooms.js" */

/** @param {RoomState} props */
function Vote({ choices, players, level }) {
  return (
    <div class="room-levels">
      {choices.map((choice, index) => {
        const voters = players.filter(({ vote }) => vote === index);
        const label = choice.level === level.level ? t("sameAgain") : nameOfLevel(choice);
        const state = { "aria-pressed": me()?.vote === index, first: index === 0 };
        return (
          <LevelCard
            id={`room-vote-${index}`}
            level={choice.level}
            label={label}
            {...state}
            onClick={() => say({ type: "vote", choice: index })}
          >
            {voters.length > 0 && (
              <span class="votes plate" role="img" aria-label={t("votes", { count: voters.length })}>
                {voters.slice(0, 6).map(({ id, seat }) => (
                  <Swatch key={id} colour={colours.value[seat]} />
                ))}
                {formatNumber(voters.length)}
              </span>
            )}
          </LevelCard>
        );
      })}
    </div>
  );
}

/** @param {RoomState & { you: number }} props */
const Points = ({ players, you }) => (
  <ol class="room-table" id="room-points" aria-label={t("totals")}>
    {[...players]
      .sort((a, b) => b.points - a.points)
      .map((player) => (
        <li key={player.id} class={classes("line", player.id === you && "you")}>
          <b class="rank">{formatNumber(1 + players.filter(({ points }) => points > player.points).length)}</b>
          <PlayerName player={player} />
          <span class="figure muted">{resultOf(player)}</span>
          <span class="gained good">{player.gained > 0 && `+${formatNumber(player.gained)}`}</span>
          <b class="total">{formatNumber(player.points)}</b>
        </li>
      ))}
  </ol>
);

export function RoomPodium() {
  const hasSounded = useKept("hasSounded", false);
  useControls({ onBack: () => push("room") });
  useWhileShown(() => {
    if (!hasSounded.peek() && me()?.place) playSound("medal");
    hasSounded.value = true;
  });
  const [state, Podium] = [room.value, later.contents.value?.Podium];
  if (!state || !Podium) return null;
  const contestants = state.players
    .filter(({ place }) => place > 0)
    .map((player) => ({ ...player, result: resultOf(player), colour: colours.value[player.seat] }));
  return (
    <Sheet title={t("round", { round: state.round })} wide actions={<Clock />}>
      <Happenings most={1} />
      <div class="room-podium">
        {contestants.length > 0 ? <Podium contestants={contestants} /> : <p class="nobody">{t("nobodyFinished")}</p>}
        <div class="column tight">
          <h2>{t("vote")}</h2>
          <Vote {...state} />
        </div>
        <div class="column tight">
          <h2>{t("totals")}</h2>
          <Points {...state} />
        </div>
        <div class="column tight">
          <Emotes />
          {isHost() && (
            <Button id="room-pick" label={t("pick")} icon="grid" small onClick={() => push("room-levels")} />
          )}
        </div>
      </div>
    </Sheet>
  );
}
