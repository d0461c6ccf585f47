// What the screens that hand on a challenge, a track or a report have in common.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { toast, warn } from "../services/messages.js";
import { online } from "../services/online/part.js";
import { ownLink, portalLink } from "../services/replays/sharing.js";
import { wordsOf } from "../services/text.js";

const t = wordsOf("challenge");

/** @param {import("preact").ComponentProps<"textarea">} props A box for a code. A click selects one that is only read. */
export const CodeBox = (props) => (
  <textarea rows={4} spellcheck={false} onClick={(e) => props.readonly && e.currentTarget.select()} {...props} />
);

/** @param {string} text A frame that is denied the clipboard, as on itch.io, may still copy what is selected in it. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"));
  } catch {
    Object.assign(/** @type {HTMLTextAreaElement} */ (document.querySelector("textarea")), { value: text }).select();
    if (document.execCommand("copy")) toast(t("copied"));
    else warn(t("copyByHand"));
  }
}

/** @param {string} code The link that carries it, or "" if there is none, or none yet. */
export function useLink(code) {
  const fromPortal = useSignal({ code: "", link: "" });
  useLayoutEffect(() => {
    let isWanted = Boolean(code) && !ownLink(code);
    if (isWanted) void portalLink(code).then((link) => isWanted && (fromPortal.value = { code, link }));
    return () => void (isWanted = false);
  }, [code]);
  return code && (ownLink(code) || (fromPortal.value.code === code ? fromPortal.value.link : ""));
}

/**
 * The code to hand on, which is a short one once the game's server keeps it, and the `offer` that sees to that.
 * @param {string} long
 */
export function useShortCode(long) {
  const kept = useSignal({ long: "", short: "" });
  const ShortOffer = online.contents.value?.ShortOffer;
  const short = kept.value.long === long && kept.value.short;
  const onShort = (/** @type {string} */ short) => (kept.value = { long, short });
  return { code: short || long, offer: ShortOffer && long && <ShortOffer {...{ long, onShort }} /> };
}
