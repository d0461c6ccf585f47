// A level's board: the player's neighbours, the top, or their friends. Any entry can be watched or raced.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { read } from "../../bridge/bridge.js";
import { formatNumber, formatResult, isolated } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { levelDetails, listLevels } from "../../services/levels.js";
import { attemptJob, explainOrThrow } from "../../services/messages.js";
import { levelLabel } from "../../services/modes.js";
import { boardOnShow, fetchListing, standings, topShare } from "../../services/online/boards.js";
import { friends } from "../../services/online/friends.js";
import { postsTimes, startPosting } from "../../services/online/posting.js";
import { raceEntry, rideForBoard, watchEntry } from "../../services/online/rivals.js";
import { push } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button, Options, Progress, Tool, classes } from "../../ui/controls.jsx";
import { useKept } from "../../ui/hooks.js";
import { Sheet } from "../../ui/layout.jsx";
import { playerName } from "../../services/online/player.js";

/** @import { Entry, Listing } from "../../protocol/boards.js" */

const [t, caption] = [wordsOf("boards"), wordsOf("captions")];

const TABS = /** @type {const} */ (["near", "top", "friends"]);

/** @typedef {import("../../services/modes.js").Named & { board: string }} Course */

/** The boards to leaf through, and the place among them of the level on show. */
function listCourses() {
  const { level, mode, day, title } = runStatus();
  const [outrun, board] = [read("outrun"), boardOnShow()];
  const open = listLevels().filter((one) => one.unlocked && one.mode !== "extra");
  /** @type {Course[]} */
  const courses = open.map(({ id, mode, day }) => ({ board: id, level: id, mode, day, title: "" }));
  if (outrun.unlocked || mode === "outrun")
    courses.unshift({ board: outrun.today, level: outrun.today, mode: "outrun", day: "", title: "" });
  if (board && !courses.some((one) => one.board === board)) courses.unshift({ board, level, mode, day, title });
  return {
    courses,
    first: Math.max(
      courses.findIndex((one) => one.board === board),
      0,
    ),
  };
}

/** @param {Course} course */
const labelOf = (course) =>
  levelLabel(course.mode === "campaign" ? { ...course, title: levelDetails(course.level).name } : course);

/** @param {{ entry: Entry, of: number, place: number }} props */
function Row({ entry, of, place }) {
  const { rank, name, you } = entry;
  /** @type {(action: "watch" | "race", act: typeof watchEntry) => Parameters<typeof Tool>[0]} */
  const tool = (action, act) => ({
    id: `board-${action}-${place}`,
    label: t(action, { name }),
    caption: caption(action),
    onClick: () => attemptJob(() => act(entry)),
  });
  return (
    <li class={classes("card line board-row", you && "you")}>
      <b class={`rank rank-${rank}`}>{formatNumber(rank)}</b>
      <span class="grow who">
        <bdi class="truncate">{name}</bdi>
        <span class="row tight">
          <b class="result">{formatResult(entry)}</b>
          {you && <span class="badge">{t("youShare", { percent: topShare({ rank, of }) })}</span>}
        </span>
      </span>
      <Tool {...tool("watch", watchEntry)} icon="play" />
      <Tool {...tool("race", raceEntry)} icon="flag" />
    </li>
  );
}

/** @param {{ board: string, tab: typeof TABS[number] }} props */
function Entries({ board, tab }) {
  const answer = useSignal(/** @type {Listing | string | undefined} */ (undefined));
  const tries = useSignal(0);
  useLayoutEffect(() => {
    let isWanted = true;
    const fetching = fetchListing(board, tab === "friends").catch(explainOrThrow);
    void fetching.then((listing) => isWanted && (answer.value = listing));
    return () => void (isWanted = false);
  }, [tries.value, standings.value[board]]);
  const listing = answer.value;
  if (listing === undefined) return <Progress id="board-progress" label={t("loading")} />;
  if (typeof listing === "string") {
    const again = () => ((answer.value = undefined), tries.value++);
    return (
      <>
        <p class="prose" role="alert" children={listing} />
        <Button id="board-again" label={t("again")} icon="restart" onClick={again} />
      </>
    );
  }
  const entries = (tab === "near" && listing.around) || listing.entries;
  const isAlone = tab === "friends" && friends.value.length === 0;
  return (
    <>
      {listing.of > 0 && <h2 id="board-count">{t("riders", { count: listing.of })}</h2>}
      <ul class="column tight" id="board-entries">
        {entries.map((entry, place) => (
          <Row key={entry.id} of={listing.of} {...{ entry, place }} />
        ))}
      </ul>
      {(isAlone || entries.length === 0) && <p class="prose">{t(isAlone ? "noFriends" : "empty")}</p>}
    </>
  );
}

export function Board() {
  const { courses, first } = useKept("courses", listCourses()).value;
  const [place, tab] = [useKept("place", first), useKept("tab", /** @type {typeof TABS[number]} */ ("near"))];
  const { board, level } = courses[place.value];
  /** @param {number} step */
  const turn = (step) => () => (place.value = (place.value + step + courses.length) % courses.length);
  const ride = <Button id="board-ride" label={t("ride")} icon="play" primary onClick={() => rideForBoard(level)} />;
  const tabs = TABS.map((one) => /** @type {const} */ ([one, t(one)]));
  return (
    <Sheet title={t("title")} actions={ride}>
      <div class="line board-course">
        <Tool id="board-earlier" label={t("earlier")} caption={t("level")} icon="back" onClick={turn(-1)} />
        <b class="grow truncate" id="board-name" aria-live="polite" children={labelOf(courses[place.value])} />
        <Tool id="board-later" label={t("later")} caption={t("level")} icon="forward" onClick={turn(1)} />
      </div>
      <Options id="board-tab" label={t("show")} value={tab.value} options={tabs} onSet={(one) => (tab.value = one)} />
      {!postsTimes.value && (
        <div class="card line">
          <small class="prose grow">{t("aboutAsking", { name: isolated(playerName()) })}</small>
          <Button id="board-post" label={t("post")} small onClick={() => startPosting()} />
        </div>
      )}
      <Entries key={`${board} ${tab.value}`} board={board} tab={tab.value} />
      <p class="prose muted small">{t("aboutStarters")}</p>
      <Button id="board-mine" label={t("mine")} icon="sliders" small onClick={() => push("my-times")} />
    </Sheet>
  );
}
