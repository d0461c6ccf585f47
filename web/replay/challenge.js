// Challenge links: a whole run in a URL's fragment. In a portal it is the portal's link, or a code to paste.
import { said } from "../ads/portal.js";
import { gameName } from "../branding.js";
import { Refusal, call, refusalOf } from "../bridge.js";
import { atBreak, ride, runStatus } from "../game.js";
import { addLauncher, on } from "../hooks.js";
import { fetchLater } from "../later.js";
import { isDaily } from "../levels.js";
import { levelLabel, measure } from "../screens/parts.js";
import { defineText, formatNumber, translateProblem } from "../text.js";
import { button, h, toast } from "../ui/dom.js";
import { back, defineScreen, go, push, screenName, sheet } from "../ui/screens.js";
import { nameField } from "./name.js";
import { openChallenge } from "./rivalry.js";
import { canSend, ownLink, portalLink, send } from "./sharing.js";
import { attempt } from "./slices.js";
import { verifyText } from "./verify.js";
import { watchReplay } from "./viewer.js";

const t = defineText("challenge", {
  title: "Challenge a friend",
  points: "{score} pts",
  aboutLink:
    "The whole run is inside this link. Whoever opens it races your ghost, even if the level is locked for them.",
  aboutCode:
    "The whole run is inside this code. Your friend chooses Enter a code on the main menu, and races your ghost.",
  link: "Challenge link",
  copyLink: "Copy the link",
  copyCode: "Copy the code",
  copied: "Copied.",
  copyByHand: "This page may not copy for you. The text is selected: copy it yourself.",
  share: "Share",
  invitation: "Can you beat my {time} in {game}?",
  enter: "Enter a code",
  checking: "Checking the run…",
  mismatch: "This challenge has been altered: its inputs do not give its result.",
  copyResult: "Copy the result",
  verified: "Challenge verified.",
  unranked: "Challenge verified ({reason}).",
  otherVersion: "This challenge was {reason}, so it cannot be verified.",
  aboutEntering: "Paste a challenge or a track that a friend sent you, as a code or a link.",
  noCode: 'There is no code in that text. One starts with "hr1." or "ht1."',
  race: "Open it",
  code: "Code",
});

const QUIET_CHECK_MS = 1000;
const IN_TEXT = /\bhr\d+\.|^\{\s*"/; // a whole replay file will do as well
const IN_FRAGMENT = /^#hr\d+\./;

/** @param {HTMLTextAreaElement} box */
export async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    toast(t("copied"));
  } catch {
    box.select();
    toast(t("copyByHand"), { problem: true });
  }
}

const MEDAL_MARKS = { "": "🏁", bronze: "🥉", silver: "🥈", gold: "🥇", author: "🏆" };

/** @param {Reply<"challenge_code">} run */
function resultLines(run) {
  const { streak } = call("calendar");
  const mark = run.distance ? "🌩️" : MEDAL_MARKS[run.medal];
  const figures = [
    `${mark} ${measure(run)}`,
    t("points", { score: formatNumber(run.score) }),
    isDaily(run.level) && streak > 1 && `🔥 ${streak}`,
  ];
  return `${gameName} · ${levelLabel(run)}\n${figures.filter(Boolean).join(" · ")}`;
}

/** @typedef {{ own: boolean, mine: boolean, replay?: string }} Shared */

/** @param {Shared} run It refuses one that is too large. */
const encode = ({ own, mine, replay }) => call("challenge_code", { own, mine }, replay);

/** @param {{ run: Shared, challenge: Reply<"challenge_code"> }} state */
function buildShare(state) {
  const { run, challenge } = state;
  const box = h("textarea", { id: "challenge-text", class: "code", readonly: true, rows: 3, tabindex: "-1" });
  box.addEventListener("click", () => box.select());
  const about = h("p", { class: "prose" });
  const buttons = h("div", { class: "row" });
  let latest = "";

  /** @type {(text: string, asLink: boolean) => void} */
  function offer(text, asLink) {
    const share = () => send({ text: t("invitation", { time: measure(challenge) }), url: text });
    const copyAs = (/** @type {string} */ value) => () => copy(Object.assign(box, { value }));
    const focused = buttons.querySelector(":focus")?.id;
    box.value = text;
    box.setAttribute("aria-label", t(asLink ? "link" : "code"));
    about.textContent = t(asLink ? "aboutLink" : "aboutCode");
    buttons.replaceChildren(
      button(t(asLink ? "copyLink" : "copyCode"), copyAs(text), { id: "challenge-copy", icon: "link", primary: true }),
      button(t("copyResult"), copyAs(`${resultLines(challenge)}\n${text}`), { id: "challenge-result", icon: "copy" }),
      ...(asLink && canSend() ? [button(t("share"), share, { id: "challenge-share", icon: "upload" })] : []),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {{ code: string }} challenge */
  function update({ code }) {
    const link = ownLink((latest = code));
    offer(link || code, Boolean(link));
    if (!link) void portalLink(code).then((link) => link && code === latest && offer(link, true));
  }
  update(challenge);
  return sheet(
    { title: t("title") },
    h(
      "p",
      { class: "card row challenge-run" },
      h("span", { class: "grow" }, levelLabel(challenge)),
      h("b", {}, measure(challenge)),
      h("span", { class: "muted" }, t("points", { score: formatNumber(challenge.score) })),
    ),
    run.mine && nameField(() => update((state.challenge = encode(run)))),
    buttons,
    about,
    box,
  );
}

/** @param {Shared} run */
const share = (run) => attempt(() => push("challenge", { run, challenge: encode(run) }));

/** @type {(replay: string, mine: boolean) => unknown} */
export const shareReplay = (replay, mine) => share({ own: false, mine, replay });

/** Shares the run that has just been ridden, or is being watched. */
export const shareOwnRun = () => share({ own: true, mine: runStatus().state !== "watching" });

/** @type {(outcome: import("./verify.js").Verdict, watches: boolean) => void} */
function open({ verdict, ranked }, watches) {
  const { error, unranked } = call("verify_explain");
  if (verdict === "mismatch") throw new Refusal(t("mismatch"));
  if (verdict === "unreadable") throw refusalOf(error);
  const run = call("keep_verified", { keep: !watches });
  if (watches) {
    go("title");
    void watchReplay(run.text);
  } else {
    openChallenge(run);
    ride();
  }
  if (IN_FRAGMENT.test(location.hash)) forgetLink(runStatus().level);
  const reason = unranked ? translateProblem(unranked) : "";
  toast(t(verdict !== "verified" ? "otherVersion" : ranked ? "verified" : "unranked", { reason }));
}

/** @type {AbortController | undefined} */
let checking;
const progress = h("progress", { id: "check-progress", class: "checking", max: "1", value: "0" });

/**
 * Verifies the code in a text and races its run. A long check opens a screen with its progress, and leaving that
 * screen cancels it. Resolves once the race is on or that screen is open, and to false if neither came about.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
function accept(text, watches = false) {
  checking?.abort();
  const { signal } = (checking = new AbortController());
  const onProgress = (/** @type {number} */ share) => (progress.value = share);
  onProgress(0);
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      if (screenName() !== "checking") push("checking");
      resolve(true);
    }, QUIET_CHECK_MS);
    signal.addEventListener("abort", () => clearTimeout(timer));
    const finish = (/** @type {boolean} */ raced) => {
      clearTimeout(timer);
      if (!raced && !signal.aborted && screenName() === "checking") back();
      resolve(raced);
    };
    attempt(() => verifyText(text, { use: (verdict) => open(verdict, watches), onProgress, signal })).then(
      finish,
      reject,
    );
  });
}

function buildChecking() {
  progress.setAttribute("aria-label", t("checking"));
  return sheet({ title: t("checking") }, progress);
}

function buildEntry() {
  const box = h("textarea", {
    id: "code-text",
    class: "code",
    rows: 4,
    "aria-label": t("code"),
    "data-first": true,
    spellcheck: "false",
  });
  const submit = async () => {
    const text = box.value.trim();
    if ((await fetchLater()).offerTrack(text) || opener.disabled) return;
    if (!IN_TEXT.test(text)) return toast(t("noCode"), { problem: true });
    opener.disabled = true;
    await atBreak();
    await accept(text);
    opener.disabled = false;
  };
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    void submit();
  });
  const opener = button(t("race"), submit, { id: "code-race", icon: "flag", primary: true });
  return sheet(
    { title: t("enter") },
    h("p", { class: "prose" }, t("aboutEntering")),
    box,
    h("div", { class: "row" }, opener),
  );
}

defineScreen("challenge", { build: buildShare, live: false });
defineScreen("checking", {
  build: buildChecking,
  live: false,
  onBack() {
    checking?.abort();
    back();
  },
});
defineScreen("enter-code", { build: buildEntry });

/** Once the player has moved on to another level, a reload must not bring the challenge back. */
function forgetLink(/** @type {string} */ level) {
  const stop = on("open", () => {
    if (runStatus().level === level) return;
    stop();
    try {
      history.replaceState(history.state, "", location.href.split("#")[0]);
    } catch {
      // A sandboxed frame may not change its address.
    }
  });
}

async function openInvitation() {
  const code = said.invitation;
  return Boolean(code) && ((await fetchLater()).offerTrack(code) || accept(code));
}

async function openLink() {
  return (
    IN_FRAGMENT.test(location.hash) && accept(location.hash.slice(1), new URLSearchParams(location.search).has("watch"))
  );
}

export function startChallenges() {
  addLauncher(openLink);
  addLauncher(openInvitation);
  on("portal", (news) => news.invitation && screenName() !== "loading" && attempt(openInvitation));
  addEventListener("hashchange", openLink);
}
