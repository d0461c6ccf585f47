// Under the dev server: takes each asset file as it is saved, and shows what is wrong with any that is refused.
import { render } from "preact";
import { explainOrThrow, toast } from "../../services/messages.js";
import { wordsOf } from "../../services/text.js";
import { takeFromDisk } from "../../services/tuning.js";

const t = wordsOf("tuning");

/** @type {Map<string, { text: string, problem: string }>} The files that were refused, by path. */
const broken = new Map();

/**
 * @param {string} path
 * @param {string} text
 */
function take(path, text) {
  try {
    takeFromDisk(path, text);
    broken.delete(path);
    return true;
  } catch (error) {
    broken.set(path, { text, problem: explainOrThrow(error) });
    return false;
  }
}

/** One file may have been refused only for want of another, such as a level that names a new terrain. */
function retryBroken() {
  let mended = true;
  while (mended) mended = [...broken].some(([path, { text }]) => take(path, text));
}

/** @param {{ problems: string[] }} props */
const Problems = ({ problems }) => (
  <div id="asset-errors" class="panel prose" role="alert" hidden={problems.length === 0}>
    {problems.map((problem) => (
      <p class="bad">{problem}</p>
    ))}
    <p class="muted">{t("kept")}</p>
  </div>
);

export function watchAssets() {
  const root = document.body.appendChild(document.createElement("div"));
  new EventSource("dev/events").onmessage = ({ data }) => {
    const { path, text } = JSON.parse(data);
    if (take(path, text)) {
      retryBroken();
      toast(t("reloaded", { path }));
    }
    render(<Problems problems={[...broken.values()].map(({ problem }) => problem)} />, root);
  };
}
