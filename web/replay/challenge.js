// Challenge links: a whole run in a URL's fragment. In a portal it is the portal's link, or a code to paste.
import { said } from "../ads/portal.js";
import { gameName } from "../branding.js";
import { Refusal, call, refusalOf } from "../bridge.js";
import { TICKS_PER_SECOND } from "../calls/constants.js";
import { offerTrack } from "../editor/opening.js";
import { atBreak, ride, runStatus } from "../game.js";
import { addLauncher, on } from "../hooks.js";
import { isDaily } from "../levels.js";
import { levelLabel, measure, metres } from "../screens/parts.js";
import { defineText, formatNumber, translateProblem } from "../text.js";
import { button, h, toast } from "../ui/dom.js";
import { back, defineScreen, push, refresh, screenName, sheet } from "../ui/screens.js";
import { field } from "./ghosts.js";
import { canSend, ownLink, portalLink, send } from "./sharing.js";
import { attempt } from "./slices.js";
import { verifyText } from "./verify.js";

const t = defineText("challenge", {
  title: "Challenge a friend",
  points: "{score} pts",
  aboutLink:
    "The whole run is inside this link. Whoever opens it races your ghost, even if the level is locked for them.",
  aboutCode:
    "The whole run is inside this code. Your friend chooses Enter a code on the main menu, and races your ghost.",
  link: "Challenge link",
  code: "Challenge code",
  copyLink: "Copy the link",
  copyCode: "Copy the code",
  copied: "Copied.",
  copyByHand: "This page may not copy for you. The text is selected: copy it yourself.",
  share: "Share",
  invitation: "Can you beat my {time} in {game}?",
  enter: "Enter a code",
  aboutEntering: "Paste a challenge code or link that a friend sent you.",
  noCode: 'There is no challenge code in that text. One starts with "hr1."',
  race: "Race it",
  checking: "Checking the run…",
  rival: "Challenger",
  verified: "Challenge verified. Beat {time}!",
  unranked: "Challenge verified ({reason}). Beat {time}!",
  otherVersion: "This challenge was {reason}, so it cannot be verified. Beat {time}!",
  mismatch: "This challenge has been altered: its inputs do not give its result.",
  won: "You beat the challenge by {seconds} s!",
  lost: "The challenger was {seconds} s faster.",
  tied: "A dead heat with the challenger!",
  copyResult: "Copy the result",
  further: "You went {distance} further than the challenger!",
  shorter: "The challenger went {distance} further.",
});

const QUIET_CHECK_MS = 1000;
const IN_TEXT = /\bhr\d+\.|^\{/; // a whole replay file will do as well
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
  const { streak, medals } = call("calendar");
  const mark = run.distance ? "🌩️" : MEDAL_MARKS[medals[run.level] ?? ""];
  const figures = [
    `${mark} ${measure(run)}`,
    t("points", { score: formatNumber(run.score) }),
    isDaily(run.level) && streak > 1 && `🔥 ${streak}`,
  ];
  return `${gameName} · ${levelLabel(run)}\n${figures.filter(Boolean).join(" · ")}`;
}

/** @param {Reply<"challenge_code"> & { link?: string }} challenge */
function buildShare(challenge) {
  const { code, score, link = ownLink(code) } = challenge;
  const [asLink, text] = [Boolean(link), link || code];
  if (!asLink) {
    void portalLink(code).then((link) => {
      if (link) Object.assign(challenge, { link });
      if (link && box.isConnected) refresh();
    });
  }
  const label = t(asLink ? "link" : "code");
  const box = h(
    "textarea",
    { id: "challenge-text", class: "code", readonly: true, rows: 4, tabindex: "-1", "aria-label": label },
    text,
  );
  box.addEventListener("click", () => box.select());
  const share = () => send({ text: t("invitation", { time: measure(challenge) }), url: text });
  const copyAs = (/** @type {string} */ value) => () => copy(Object.assign(box, { value }));
  return sheet(
    { title: t("title") },
    h(
      "p",
      { class: "card row challenge-run" },
      h("span", { class: "grow" }, levelLabel(challenge)),
      h("b", {}, measure(challenge)),
      h("span", { class: "muted" }, t("points", { score: formatNumber(score) })),
    ),
    h("p", { class: "prose" }, t(asLink ? "aboutLink" : "aboutCode")),
    box,
    h(
      "div",
      { class: "row" },
      button(t(asLink ? "copyLink" : "copyCode"), copyAs(text), {
        id: "challenge-copy",
        icon: "link",
        primary: true,
      }),
      button(t("copyResult"), copyAs(`${resultLines(challenge)}\n${text}`), { id: "challenge-result", icon: "copy" }),
      asLink && canSend() && button(t("share"), share, { id: "challenge-share", icon: "upload" }),
    ),
  );
}

/** @param {string} text a replay file's */
export const shareReplay = (text) => attempt(() => push("challenge", call("challenge_code", {}, text)));

/** Shares the run that has just been ridden, or is being watched. */
export const shareOwnRun = () => attempt(() => push("challenge", call("challenge_code", { own: true })));

/** @param {import("./verify.js").Verdict} outcome */
function race({ verdict, ranked, ticks = 0, distance }) {
  const { error, unranked } = call("verify_explain");
  const reason = unranked ? translateProblem(unranked) : "";
  if (verdict === "mismatch") throw new Refusal(t("mismatch"));
  if (verdict === "unreadable") throw refusalOf(error);
  call("race_verified", { label: t("rival") });
  ride();
  if (IN_FRAGMENT.test(location.hash)) forgetLink(runStatus().level);
  toast(
    t(verdict !== "verified" ? "otherVersion" : ranked ? "verified" : "unranked", {
      time: measure({ ticks, distance }),
      reason,
    }),
  );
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
function accept(text) {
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
    attempt(() => verifyText(text, { use: race, onProgress, signal })).then(finish, reject);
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
    if (go.disabled || offerTrack(text)) return;
    if (!IN_TEXT.test(text)) return toast(t("noCode"), { problem: true });
    go.disabled = true;
    await atBreak();
    await accept(text);
    go.disabled = false;
  };
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    void submit();
  });
  const go = button(t("race"), submit, { id: "code-race", icon: "flag", primary: true });
  return sheet(
    { title: t("enter") },
    h("p", { class: "prose" }, t("aboutEntering")),
    box,
    h("div", { class: "row" }, go),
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

const challenger = () => field().list.find(({ role }) => role === "challenger");

/** @param {{ distance?: number }} result */
function announceOutcome({ distance }) {
  const theirs = challenger()?.distance;
  if (distance && theirs)
    return toast(
      t(distance > theirs ? "further" : distance < theirs ? "shorter" : "tied", {
        distance: metres(Math.abs(distance - theirs)),
      }),
    );
  const gap = challenger()?.gap;
  if (gap === undefined) return;
  toast(t(gap < 0 ? "won" : gap > 0 ? "lost" : "tied", { seconds: (Math.abs(gap) / TICKS_PER_SECOND).toFixed(2) }));
}

/** Once the player has moved on to another level, a reload must not bring the challenge back. */
function forgetLink(/** @type {string} */ level) {
  const stop = on("open", () => {
    if (runStatus().level === level) return;
    stop();
    try {
      history.replaceState(null, "", location.href.split("#")[0]);
    } catch {
      // A sandboxed frame may not change its address.
    }
  });
}

async function openInvitation() {
  const code = said.invitation;
  return Boolean(code) && (offerTrack(code) || accept(code));
}

async function openLink() {
  return IN_FRAGMENT.test(location.hash) && accept(location.hash.slice(1));
}

export function startChallenges() {
  addLauncher(openLink);
  addLauncher(openInvitation);
  on("portal", (news) => news.invitation && screenName() !== "loading" && openInvitation());
  addEventListener("hashchange", openLink);
  on("finish", announceOutcome);
}
