// The level map: a card for each level, with its picture, best run and medal.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Refusal, change, read } from "../../bridge/bridge.js";
import { Download } from "../../services/downloads.js";
import { formatTime } from "../../services/format.js";
import { openLevel, playLevel, rideAfterBreak, runStatus } from "../../services/game.js";
import { reveal } from "../../services/input/focus.js";
import { levelBest, levelDetails, listLevels } from "../../services/levels.js";
import { warn } from "../../services/messages.js";
import { levelLabel, levelName } from "../../services/modes.js";
import { breathe } from "../../services/slices.js";
import { coins } from "../../services/store/store.js";
import { wordsOf } from "../../services/text.js";
import { Button, classes } from "../../ui/controls.jsx";
import { SkipButton } from "../../ui/entrances.jsx";
import { GoalMarks } from "../../ui/goals.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";
import { Sheet } from "../../ui/layout.jsx";
import { BestLine, Medal, Wallet } from "../../ui/runs.jsx";
import { placePosition } from "./places.js";
import placesUrl from "./places.avif";

const [t, worldRun] = [wordsOf("levels"), wordsOf("worldRun")];

/** @typedef {import("../../services/levels.js").Level} Level */
/** @typedef {import("@preact/signals").Signal<Reply<"level_details"> | undefined>} Details */

const SLICE_MS = 12;

/** The cards' pictures, as a CSS image. They are asked for each time that the map opens, until they have come. */
const pictures = new Download(placesUrl, async (src) => {
  await Object.assign(new Image(), { src }).decode();
  return `url("${src}")`;
});

/**
 * Building a level takes time, so the details come in slices, starting with the cards round the open level.
 * @param {string[]} ids
 * @param {string} openId
 * @returns {Record<string, Details>}
 */
function useDetails(ids, openId) {
  const details = useMemo(() => Object.fromEntries(ids.map((id) => [id, signal()])), [ids.join()]);
  useLayoutEffect(() => {
    const distance = (/** @type {string} */ id) => Math.abs(ids.indexOf(id) - ids.indexOf(openId));
    const waiting = [...ids].sort((a, b) => distance(a) - distance(b));
    void fillIn(waiting, details);
    return () => void waiting.splice(0);
  }, [details]);
  return details;
}

/** @type {(waiting: string[], details: Record<string, Details>) => Promise<void>} */
async function fillIn(waiting, details) {
  while (waiting.length > 0) {
    const focus = document.activeElement ?? document.body;
    const { bottom } = focus.getBoundingClientRect();
    for (const deadline = performance.now() + SLICE_MS; waiting.length > 0 && performance.now() < deadline;) {
      const [id] = waiting.splice(0, 1);
      try {
        details[id].value = levelDetails(id);
      } catch (error) {
        // Choosing the level shows what is wrong with it.
        if (!(error instanceof Refusal)) throw error;
      }
    }
    await breathe();
    // Cards grow as they are filled, which must not push the focus out of view.
    const now = document.activeElement;
    if (now && (now !== focus || (bottom <= innerHeight && focus.getBoundingClientRect().bottom > bottom))) reveal(now);
  }
}

/** @param {{ level: Level, title: string, before?: Level, isOpen: boolean, details: Details, onPick: (id: string) => unknown }} props */
function Card({ level, title, before, isOpen, onPick, details: { value: details } }) {
  const { id, unlocked, mode } = level;
  const named = { ...level, level: id, title };
  const best = details && level.finished && levelBest(id);
  const lockedText = t("locked", { level: before?.id ?? "" });
  const choose = () => (unlocked ? onPick(id) : warn(lockedText));
  const state = { "aria-disabled": !unlocked || undefined, "data-first": isOpen || undefined };
  const backgroundPosition = details && placePosition(id, details.world);
  return (
    <button type="button" id={`level-${id}`} class="level" {...state} onClick={choose}>
      <span class="picture">
        <span class={classes("place", details && "known")} style={{ backgroundPosition }} />
        {mode === "campaign" && <span class="number">{id}</span>}
        <span class="vehicles plate">
          {details?.vehicles.map((name) => (
            <Icon name={name} />
          ))}
        </span>
        {unlocked ? details && <GoalMarks targets={details.targets} goals={level.goals} /> : <Icon name="lock" />}
        <Medal name={level.medal} />
      </span>
      <span class="name">{mode === "campaign" ? levelName(named) : levelLabel(named)}</span>
      <span class="note muted">
        {best ? <BestLine best={best} /> : unlocked ? t(level.skipped ? "skipped" : "unridden") : lockedText}
        {best && best.loadout.length > 0 && best.starterTicks > 0 && (
          <div>{t("starter", { time: formatTime(best.starterTicks) })}</div>
        )}
      </span>
    </button>
  );
}

/** @param {{ world: number }} props */
function WorldRunButton({ world }) {
  const best = read("world_record", { world });
  if (best === null) return null;
  const start = () => rideAfterBreak(() => openLevel(change("world_run", { start: world })?.level ?? ""));
  const label = best ? worldRun("record", { time: formatTime(best) }) : worldRun("start");
  return <Button id={`world-run-${world}`} label={label} icon="clock" small onClick={start} />;
}

/** @param {number} number It is 0 for the extras. */
const worldName = (number) =>
  number ? t("world", { number, name: t(/** @type {"world1"} */ (`world${number}`)) }) : t("extras");

/** @param {{ onPick?: (id: string) => unknown }} props It takes the level that is chosen, which is otherwise ridden. */
export function Levels({ onPick = playLevel }) {
  const [levels, names, openId] = [listLevels(), read("level_names"), runStatus().level];
  const ids = levels.map(({ id }) => id);
  const details = useDetails(ids, openId);
  useWhileShown(() => void pictures.get().catch(() => {}));
  const campaign = levels.filter(({ mode }) => mode === "campaign");
  const worlds = [...new Set(campaign.map(({ world }) => world))];
  // The extras follow the last world that is open, so that forty locked cards do not bury them.
  worlds.splice(Math.max(...campaign.map(({ unlocked, world }) => (unlocked ? world : 0))), 0, 0);

  /** @param {Level} level */
  function card(level) {
    const { id } = level;
    const before = campaign[campaign.indexOf(level) - 1];
    return (
      <Card key={id} {...{ level, before, onPick }} title={names[id] ?? ""} isOpen={id === openId} details={details[id]} />
    );
  }
  /** @param {number} world */
  function section(world) {
    const its = levels.filter((level) => level.world === world);
    return (
      <div class="column" key={world}>
        <h2 class="row">
          <span class="grow">{worldName(world)}</span>
          <span>{t("finished", { count: its.filter(({ finished }) => finished).length, total: its.length })}</span>
          {world > 0 && onPick === playLevel && <WorldRunButton world={world} />}
        </h2>
        <div class="levels" style={{ "--places": pictures.contents.value }}>
          {its.map(card)}
        </div>
      </div>
    );
  }
  const barrier = campaign.find(({ canSkip }) => canSkip);
  const actions = [barrier && <SkipButton level={barrier.id} />, <Wallet coins={coins()} />];
  return <Sheet title={t("title")} wide actions={actions} children={worlds.map(section)} />;
}
