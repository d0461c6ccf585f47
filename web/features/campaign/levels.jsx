// The level map: a road through the five worlds, and on it each level with its picture, best run, medal and goals.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Refusal, change, read } from "../../bridge/bridge.js";
import { Download } from "../../services/downloads.js";
import { formatTime } from "../../services/format.js";
import { openLevel, playLevel, rideAfterBreak, runStatus } from "../../services/game.js";
import { reveal } from "../../services/input/focus.js";
import { career, levelBest, levelDetails, listLevels } from "../../services/levels.js";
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
import { Portrait } from "../../ui/portrait.jsx";
import { BestLine, Medal, Wallet } from "../../ui/runs.jsx";
import { Land } from "./land.jsx";
import { placePosition } from "./places.js";
import placesUrl from "./places.avif";

const [t, worldRun] = [wordsOf("levels"), wordsOf("worldRun")];

/** @typedef {import("../../services/levels.js").Level} Level */
/** @typedef {import("@preact/signals").Signal<Reply<"level_details"> | undefined>} Details */

const SLICE_MS = 12;

/** The levels' pictures, as a CSS image. They are asked for each time that the map opens, until they have come. */
const pictures = new Download(placesUrl, async (src) => {
  await Object.assign(new Image(), { src }).decode();
  return `url("${src}")`;
});

/**
 * Building a level takes time, so the details come in slices, starting with those round the open level.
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
    // Signs grow as they are filled, which must not push the focus out of view.
    const now = document.activeElement;
    if (now && (now !== focus || (bottom <= innerHeight && focus.getBoundingClientRect().bottom > bottom))) reveal(now);
  }
}

/**
 * A level's place in the order of the page when a row holds so many. Every other row runs backward, as the road does.
 * @param {number} index
 * @param {number} columns
 */
function snaking(index, columns) {
  const [row, column] = [Math.floor(index / columns), index % columns];
  return row * columns + (row % 2 ? columns - 1 - column : column);
}

/**
 * @param {object} props
 * @param {Level} props.level
 * @param {string} props.title
 * @param {Level} [props.before]
 * @param {Details} props.details
 * @param {number} props.index within its world
 * @param {boolean} props.isBoss
 * @param {boolean} props.isOpen Its run lies behind the map.
 * @param {boolean} props.isNext The rider stands at it.
 * @param {(id: string) => unknown} props.onPick
 */
function Stop({ level, title, before, details: { value: details }, index, isBoss, isOpen, isNext, onPick }) {
  const { id, unlocked, mode } = level;
  const isOnRoad = mode === "campaign";
  const named = { ...level, level: id, title };
  const best = details && level.finished && levelBest(id);
  const lockedText = t("locked", { level: before?.id ?? "" });
  const choose = () => (unlocked ? onPick(id) : warn(lockedText));
  const state = { "aria-disabled": !unlocked || undefined, "data-first": isOpen || undefined, "aria-current": isNext };
  const backgroundPosition = details && placePosition(id, details.world);
  const style = isOnRoad ? { "--tall": snaking(index, 2), "--wide": snaking(index, 4) } : {};
  return (
    <button
      type="button"
      id={`level-${id}`}
      class={classes("level", isBoss && "boss")}
      {...state}
      style={style}
      onClick={choose}
    >
      <span class="picture">
        <span class={classes("place", details && "known")} style={{ backgroundPosition }} />
        {isOnRoad && <span class="number">{id}</span>}
        {isBoss && <span class="badge">{t("boss")}</span>}
        {isNext && <Portrait rider={read("riders").worn} />}
        {unlocked ? details && <GoalMarks targets={details.targets} goals={level.goals} /> : <Icon name="lock" />}
        {level.medal && <span class="won" children={<Medal name={level.medal} />} />}
      </span>
      <span class="sign">
        <span class="name">
          {details?.vehicles.map((name) => (
            <Icon name={name} />
          ))}
          {isOnRoad ? levelName(named) : levelLabel(named)}
        </span>
        {unlocked ? (
          <span class="muted">
            {best ? <BestLine best={best} /> : t(level.skipped ? "skipped" : "unridden")}
            {best && best.loadout.length > 0 && best.starterTicks > 0 && (
              <div>{t("starter", { time: formatTime(best.starterTicks) })}</div>
            )}
          </span>
        ) : (
          <span role="img" aria-label={lockedText} />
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

/** With the road ahead of it in view. */
function centreOpenLevel() {
  const level = document.querySelector(".level[data-first]");
  const list = level?.closest(".body");
  if (!level || !list) return;
  const [inner, outer] = [level.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollTop += inner.top - outer.top - (outer.height - inner.height) * 0.4;
}

/** @param {{ onPick?: (id: string) => unknown }} props It takes the level that is chosen, which is otherwise ridden. */
export function Levels({ onPick = playLevel }) {
  const [levels, names, openId] = [listLevels(), read("level_names"), runStatus().level];
  const ids = levels.map(({ id }) => id);
  const details = useDetails(ids, openId);
  useWhileShown(() => void pictures.get().catch(() => {}));
  const campaign = levels.filter(({ mode }) => mode === "campaign");
  const worlds = [...new Set(campaign.map(({ world }) => world))];
  const lastOpen = Math.max(...campaign.map(({ unlocked, world }) => (unlocked ? world : 0)));
  // The extras follow the last world that is open, so that forty locked levels do not bury them.
  worlds.splice(lastOpen, 0, 0);
  const { suggested } = career();
  useLayoutEffect(centreOpenLevel, []);

  /** @param {number} world */
  function part(world) {
    const its = levels.filter((level) => level.world === world);
    const stops = its.map((level, index) => (
      <Stop
        key={level.id}
        {...{ level, index, onPick }}
        title={names[level.id] ?? ""}
        before={campaign[campaign.indexOf(level) - 1]}
        details={details[level.id]}
        isBoss={world > 0 && level === its.at(-1)}
        isOpen={level.id === openId}
        isNext={level.id === suggested}
      />
    ));
    const reached = its.filter(({ unlocked }) => unlocked).length;
    return (
      <div class={classes("world", world === 0 && "extras")} key={world}>
        <Land world={world} travelled={world && reached + Number(world < lastOpen)} />
        <h2 class="row">
          <span class="sign">
            <span class="name">{worldName(world)}</span>
            {t("finished", { count: its.filter(({ finished }) => finished).length, total: its.length })}
          </span>
          {world > 0 && onPick === playLevel && <WorldRunButton world={world} />}
        </h2>
        <div class="levels" style={{ "--places": pictures.contents.value }} children={stops} />
      </div>
    );
  }
  const barrier = campaign.find(({ canSkip }) => canSkip);
  const actions = [barrier && <SkipButton level={barrier.id} />, <Wallet coins={coins()} />];
  return <Sheet title={t("title")} wide actions={actions} children={<div class="journey">{worlds.map(part)}</div>} />;
}
