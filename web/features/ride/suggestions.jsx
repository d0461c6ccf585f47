// The one button that suits the moment, on the pause menu and on the results, with what the player has pinned under it.
import { read } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { missionTask, riderName, wear } from "../../services/missions.js";
import { online } from "../../services/online/part.js";
import { awaitsReply } from "../../services/replays/rivalry.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { garageHasOffer, levelsFinished, offeredAt } from "../../ui/destinations.js";
import { MoreButton } from "../../ui/entrances.jsx";
import { useKept, useWhileShown } from "../../ui/hooks.js";
import { Portrait } from "../../ui/portrait.jsx";
import { Pinned, Shortcut } from "../../ui/shortcuts.jsx";
import { dueIntroduction, introduction, noteIntroduced } from "./introductions.js";

const t = wordsOf("career");

/** @typedef {import("../../ui/destinations.js").Origin} Origin */
/** @typedef {import("./verdict.jsx").ResultProps} ResultProps */

const CRASHES_BEFORE_SKIP = 3;

/** @type {(origin: Origin, ...ids: unknown[]) => import("../../ui/destinations.js").Destination} The last is always offered. */
function firstOffered(origin, ...ids) {
  const offered = offeredAt(origin);
  return ids.flatMap((wanted) => offered.filter(({ id }) => id === wanted))[0];
}

/** @param {{ origin: Origin, shown: (string | undefined)[], children: import("preact").ComponentChildren }} props */
const BesideMore = ({ origin, shown, children }) => (
  <>
    <div class="suggestion">
      {children}
      <MoreButton {...origin} />
    </div>
    <Pinned origin={origin} except={shown} />
  </>
);

function PauseSuggestion() {
  const origin = /** @type {const} */ ({ menu: "pause" });
  const { practising, faults } = runStatus();
  const to = firstOffered(
    origin,
    practising && "practice",
    "landing-help",
    faults >= CRASHES_BEFORE_SKIP && "skip",
    "home",
  );
  return <BesideMore origin={origin} shown={[to.id]} children={<Shortcut {...{ to, origin }} />} />;
}

/** @param {ResultProps} props The looks that the run has won, by its missions or its carrot. */
function WearButton({ result: { missions, newRider } }) {
  const done = read("missions").filter((_, i) => missions.includes(i));
  const { riders, worn } = read("riders");
  const rider = newRider > 0 && riders[newRider].id;
  const news = rider ? t("riderWon", { name: riderName(rider) }) : t("completed", { mission: missionTask(done[0]) });
  const isWorn = useKept("worn", false);
  function putOn() {
    for (const { look, id } of done) wear(look, id);
    if (rider) wear("rider", rider);
    isWorn.value = true;
  }
  const label = t(isWorn.value ? "worn" : "wear");
  return (
    <Button id="wear-new" class="news" label={label} aria-disabled={isWorn.value || undefined} onClick={putOn}>
      <Portrait rider={newRider || worn} mission={done[0]?.id} />
      <small>{news}</small>
    </Button>
  );
}

/** @param {ResultProps} props */
function ResultsSuggestion({ result }) {
  const origin = /** @type {const} */ ({ menu: "results", result });
  const { practising, mode } = runStatus();
  const hasWon = result.missions.length > 0 || result.newRider > 0;
  const urgent = practising ? "practice" : awaitsReply() ? "challenge" : mode === "custom" && "tracks";
  const isFirst = levelsFinished() <= 1 && result.previousTicks === 0;
  const boards = online.contents.value;
  // The first results keep to one suggestion, so after a prize the question about posting waits for the next finish.
  const asks = useKept("asks", !(isFirst && (hasWon || urgent)) && boards?.shouldAsk(result)).value;
  const question = asks && boards && <boards.PostButton />;
  const fresh = useKept("introduced", isFirst || hasWon || urgent || asks ? undefined : dueIntroduction(result)).value;
  useWhileShown(() => fresh && noteIntroduced(fresh));
  const usual = [
    garageHasOffer() && "garage",
    boards?.postsTimes.value && "leaderboard",
    mode !== "campaign" && result.finished && "challenge",
    "watch-replay",
  ];
  const to = hasWon || (asks && !urgent) ? undefined : firstOffered(origin, urgent, fresh, "double-coins", ...usual);
  // On later results the offer of more coins stands beside the suggestion.
  const double = !isFirst && to?.id !== "double-coins" && firstOffered(origin, "double-coins");
  const news = fresh && { class: "news", children: <small>{introduction(fresh)}</small> };
  return (
    <>
      <BesideMore origin={origin} shown={[to?.id, "double-coins"]}>
        {to ? (
          <Shortcut key={to.id} {...{ to, origin }} {...news} />
        ) : hasWon ? (
          <WearButton result={result} />
        ) : (
          question
        )}
      </BesideMore>
      {question && (to || hasWon) ? (
        <div class="suggestion alone">{question}</div>
      ) : (
        double && <Shortcut to={double} origin={origin} small />
      )}
    </>
  );
}

/** @param {Origin} props */
export const Suggestion = ({ result }) => (result ? <ResultsSuggestion result={result} /> : <PauseSuggestion />);
