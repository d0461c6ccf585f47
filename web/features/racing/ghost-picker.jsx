// The screen on which the player chooses whom to race.
import { useSignal } from "@preact/signals";
import { change } from "../../bridge/bridge.js";
import { formatResult, formatStanding, formatTime } from "../../services/format.js";
import { retry, runStatus } from "../../services/game.js";
import { attempt, attemptJob } from "../../services/messages.js";
import { addStoredGhost, race, removeGhost, rideBot, setRacesBest } from "../../services/replays/ghosts.js";
import { watchGhost } from "../../services/replays/watching.js";
import { push } from "../../services/screens.js";
import { changeSetting, settings } from "../../services/settings.js";
import { listReplays } from "../../services/store/replays.js";
import { wordsOf } from "../../services/text.js";
import { pickFiles } from "../../services/transfer.js";
import { Button, Toggle, Tool } from "../../ui/controls.jsx";
import { Swatch } from "../../ui/ghost-gaps.jsx";
import { useControls } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { usePager } from "../../ui/pager.jsx";

const [t, caption] = [wordsOf("ghostPicker"), wordsOf("captions")];

const BOTS = /** @type {const} */ (["bronze", "silver", "gold", "expert", "casual"]);

/** @type {(run: { ticks: number, distance: number, finished: boolean }, otherPhysics: boolean, more?: string) => string} */
const runNote = (run, otherPhysics, more) =>
  [formatResult(run), !run.finished && t("unfinished"), otherPhysics && t("otherPhysics"), more]
    .filter(Boolean)
    .join(" · ");

/** @param {{ ghost: import("../../services/replays/ghosts.js").Ghost, index: number }} props */
function Racer({ ghost, index }) {
  /** @param {"choose" | "watch" | "remove"} action */
  const named = (action) => ({ id: `ghost-${action}-${index}`, label: t(action, { name: ghost.label }) });
  const choose = () => change("ghost_choose", { index });
  return (
    <li class="card row ghost racing">
      <Swatch colour={ghost.colour} />
      <span class="grow name" dir="auto" children={ghost.label} />
      <span class="muted small">{runNote(ghost, ghost.otherPhysics)}</span>
      <span class="line tight">
        <Tool
          {...named("choose")}
          caption={caption("compare")}
          icon="clock"
          pressed={ghost.liveGap !== undefined}
          onClick={choose}
        />
        <Tool {...named("watch")} caption={caption("watch")} icon="play" onClick={() => watchGhost(index)} />
        <Tool {...named("remove")} caption={caption("remove")} icon="close" onClick={() => removeGhost(index)} />
      </span>
    </li>
  );
}

/** @param {{ id: string, name: string, note: string, disabled: boolean, onClick: () => unknown }} props */
const Offer = ({ id, name, note, ...button }) => (
  <li class="card row ghost">
    <span class="grow name" dir="auto" children={name} />
    <span class="muted small" id={`ghost-note-${id}`} children={note} />
    <Button
      id={`ghost-add-${id}`}
      label={t("add")}
      aria-label={t("addNamed", { name })}
      icon="ghost"
      small
      {...button}
    />
  </li>
);

/**
 * A medal's ghost is the author's run, slowed to that medal's time.
 * @param {{ bot: typeof BOTS[number], race: Reply<"ghosts"> }} props
 */
function BotOffer({ bot, race: { medals, content, list, most } }) {
  // The share of the track that the bot has covered, while it rides.
  const progress = useSignal(/** @type {number | null} */ (null));
  const isMedal = bot !== "expert" && bot !== "casual";
  const ghost = { ticks: isMedal ? medals[bot] : undefined, label: t(bot), source: `${bot} ${content}` };
  if (ghost.ticks === 0 || list.some(({ source }) => source === ghost.source)) return null;
  async function add() {
    if (progress.value !== null) return;
    progress.value = 0;
    await attemptJob(() => rideBot(bot, ghost, (share) => (progress.value = share)));
    progress.value = null;
  }
  const about = isMedal ? formatTime(medals[bot]) : t(`${bot}Note`);
  const note = progress.value === null ? about : t("riding", { percent: Math.round(progress.value * 100) });
  return <Offer id={bot} name={ghost.label} note={note} disabled={list.length === most} onClick={add} />;
}

export function GhostPicker() {
  // An imported replay is listed here, so the library need not open.
  useControls({ onReplay() {} });
  const [field, { level, mode }] = [race(), runStatus()];
  const { list, most } = field;
  const content = mode === "custom" ? field.content : undefined;
  const { rows, controls } = usePager("ghosts", (page) => listReplays({ ...page, level, content }));
  const stored = rows.map((entry) => {
    const { id, own } = entry;
    const name = entry.name || (!own && entry.rider) || t(own ? "own" : "imported");
    const note = runNote(entry, entry.outdated, formatStanding(entry));
    const add = () => attempt(() => addStoredGhost(id, name));
    const isRacing = list.some(({ source }) => source === id);
    return !isRacing && <Offer key={id} {...{ id, name, note }} disabled={list.length === most} onClick={add} />;
  });
  const racers = list.map((ghost, index) => <Racer key={ghost.colour} {...{ ghost, index }} />);
  const { bestGhost, liveGap } = settings.value;
  return (
    <Sheet
      title={t("title")}
      actions={<Button id="ghosts-ride" label={t("ride")} icon="play" primary onClick={retry} />}
    >
      <h2>{t("racing", { count: list.length, most })}</h2>
      {list.length > 0 ? <ul class="column">{racers}</ul> : <p class="muted prose">{t("nobody")}</p>}
      <Toggle id="ghost-best" label={t("always")} value={bestGhost} onSet={setRacesBest} />
      <Toggle id="live-gap" label={t("liveGap")} value={liveGap} onSet={(on) => changeSetting("liveGap", on)} />
      <h2>{t("more")}</h2>
      <ul class="column">
        {BOTS.map((bot) => (
          <BotOffer bot={bot} race={field} />
        ))}
        {stored}
        {controls && <li>{controls}</li>}
      </ul>
      <div class="row">
        <Button id="ghost-import" label={t("importFile")} icon="upload" small onClick={pickFiles} />
        <Button id="ghost-code" label={t("pasteCode")} icon="link" small onClick={() => push("enter-code")} />
      </div>
    </Sheet>
  );
}
