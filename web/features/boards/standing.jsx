// What the results show of the boards: the one question, and from then on the player's rank and the rider just ahead.
import { formatNumber, formatResult, isolated } from "../../services/format.js";
import { ServerRefusal } from "../../services/online/requests.js";
import { boardOnShow, standings, topShare } from "../../services/online/boards.js";
import { playerName } from "../../services/online/player.js";
import { bestOnShow, postsTimes, startPosting, stopPosting, takesRuns } from "../../services/online/posting.js";
import { push } from "../../services/screens.js";
import { wordsOf } from "../../services/text.js";
import { Button } from "../../ui/controls.jsx";
import { useWhileShown } from "../../ui/hooks.js";
import { Icon } from "../../ui/icons.jsx";

const t = wordsOf("boards");

/** @typedef {{ result: Reply<"record_run"> }} ResultProps */

/** @param {Reply<"record_run">} result */
const counts = ({ finished, unranked }) => finished && !unranked;

/** @param {Reply<"record_run">} result */
export const shouldAsk = (result) => postsTimes.value === undefined && counts(result) && Boolean(bestOnShow());

/** Not to press it is to say no, and the board's own screen keeps the offer. */
export function PostButton() {
  useWhileShown(() => void (postsTimes.value ?? stopPosting()));
  const posts = postsTimes.value;
  const choose = () => (posts ? push("board") : startPosting());
  return (
    <Button id="post-times" class="news" label={t(posts ? "title" : "ask")} icon="chart" onClick={choose}>
      <small>{t(posts ? "postingAs" : "aboutAsking", { name: isolated(playerName()) })}</small>
    </Button>
  );
}

/** @param {{ standing: import("../../protocol/boards.js").Standing }} props */
function Rank({ standing }) {
  const { rank, of, ahead } = standing;
  const next = ahead && t("ahead", { name: isolated(ahead.name), time: formatResult(ahead) });
  return (
    <>
      <b id="result-rank">{t("rank", { rank: formatNumber(rank), of: formatNumber(of) })}</b>
      {of > 1 && <span id="result-share" class="badge" children={t("share", { percent: topShare(standing) })} />}
      <small id="result-ahead" class="truncate" children={next || t("leading")} />
    </>
  );
}

/** @param {ResultProps} props It takes its room at once, so that the server's answer moves no button. */
export function StandingLine({ result }) {
  if (!postsTimes.value || !counts(result) || !takesRuns()) return null;
  const standing = standings.value[boardOnShow()];
  const note = (/** @type {string} */ words) => <small class="prose note">{words}</small>;
  function contents() {
    if (!bestOnShow()) return note(t("startersOnly"));
    if (standing instanceof ServerRefusal) return note(standing.mayPass ? t("postedLater") : standing.message);
    return standing ? <Rank standing={standing} /> : note(t("posting"));
  }
  return (
    <p id="standing" role="status">
      <Icon name="chart" />
      {contents()}
    </p>
  );
}
