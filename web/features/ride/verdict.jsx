// What the results say of a run: how it stands against the record, the medals and the challenger.
import { read } from "../../bridge/bridge.js";
import { formatMetres, formatNumber, formatSeconds, formatTime, isolated } from "../../services/format.js";
import { runStatus } from "../../services/game.js";
import { translateProblem, wordsOf } from "../../services/text.js";
import { Figures } from "../../ui/controls.jsx";
import { Gap, medalName } from "../../ui/runs.jsx";
import { WorldRunLine } from "./parts.jsx";

const [t, rivalry, worldRun] = [wordsOf("results"), wordsOf("rivalry"), wordsOf("worldRun")];

/** @typedef {{ result: Reply<"record_run"> }} ResultProps */

/** @param {ResultProps} props */
function Standing({ result }) {
  const { ticks, bestTime, previousTicks, previousDistance, unranked, medals, nextMedal, bossEscaped, locked } = result;
  if (!result.finished) return <span class="bad">{t("unfinished")}</span>;
  if (unranked)
    return <span class="badge" id="result-unranked" children={t("unranked", { reason: translateProblem(unranked) })} />;
  const aim = !locked && (!bossEscaped || nextMedal === "bronze") && nextMedal;
  return (
    <>
      {bestTime && <span class="badge">{t("newBest")}</span>}
      {!bestTime && previousTicks > 0 && <span>{t("best", { time: formatTime(previousTicks) })}</span>}
      {previousTicks > 0 && !result.caught && <Gap ticks={ticks - previousTicks} />}
      {previousDistance > 0 && <span>{t("best", { time: formatMetres(previousDistance) })}</span>}
      {bossEscaped && <span class="bad">{t("bossEscaped")}</span>}
      {locked && <span class="muted">{t("locked")}</span>}
      {aim && <span class="muted">{t("nextMedal", { medal: medalName(aim), time: formatTime(medals[aim]) })}</span>}
      {result.medal === "gold" && !nextMedal && medals.author > 0 && <span class="muted">{t("starterOnly")}</span>}
    </>
  );
}

/** @param {ResultProps} props */
function Unpaid({ result: { unpaid, owed } }) {
  if (!unpaid) return null;
  const words = [t("unpaid", { reason: translateProblem(unpaid) }), owed > 0 && ` ${t("owed", { owed })}`];
  return <span id="result-unpaid" class="muted" children={words} />;
}

function ChallengeOutcome() {
  const outcome = read("challenge_outcome");
  if (!outcome) return null;
  const { result, unit, name } = outcome;
  const margin =
    unit === "metres" ? formatMetres(outcome.margin) : rivalry("seconds", { seconds: formatSeconds(outcome.margin) });
  const words = rivalry(result, { name: isolated(name), margin });
  return <span id="challenge-outcome" class={{ won: "good", lost: "bad", tied: "" }[result]} children={words} />;
}

/** @param {ResultProps} props */
export const Verdict = ({ result }) => (
  <p class="row verdict">
    {result.caught && runStatus().mode !== "outrun" && <span class="bad" id="result-caught" children={t("caught")} />}
    <Standing result={result} />
    <ChallengeOutcome />
    <WorldRunLine isOver />
    {result.endsWorldRun && <span class="bad" id="world-run-ended" children={worldRun("ended")} />}
    <Unpaid result={result} />
  </p>
);

/** @param {ResultProps} props */
export function RunFigures({ result }) {
  const { score, bestScore, previousTicks, flips, coins, coinCount, faults, place, rivals, distance } = result;
  return (
    <Figures
      rows={[
        ["result-score", t(bestScore && previousTicks > 0 ? "bestScore" : "score"), formatNumber(score)],
        rivals > 0 && ["result-place", t("place"), t("placeOf", { place, count: rivals + 1 })],
        rivals === 0 && flips > 0 && ["result-flips", t("flips"), flips],
        coinCount > 0 && ["result-coins", t("coins"), distance ? coins : `${coins}/${coinCount}`],
        faults > 0 && ["result-faults", t("faults"), faults],
      ]}
    />
  );
}
