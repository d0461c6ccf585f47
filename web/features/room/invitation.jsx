// The room's code, its link and its QR code.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { encode } from "uqr";
import { ROOM_INVITATION } from "../../services/ads/adapter.js";
import { ads, portal } from "../../services/ads/portal.js";
import { toast } from "../../services/messages.js";
import { Button } from "../../ui/controls.jsx";
import { t } from "./state.js";

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** @param {string} code The link that leads to the room, or "" where there can be none. */
function useRoomLink(code) {
  const fromPortal = useSignal("");
  useLayoutEffect(() => void ads.link(ROOM_INVITATION + code).then((link) => (fromPortal.value = link)), [code]);
  const isOurs = !portal.isPortal && window.top === window;
  return isOurs ? `${location.href.split(/[?#]/)[0]}?room=${code}` : fromPortal.value;
}

/** @param {{ text: string }} props */
function QrCode({ text }) {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg id="room-qr" role="img" aria-label={t("qr")} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <path d={squares.join("")} />
    </svg>
  );
}

/**
 * @param {string} text
 * @param {string} id of the element that shows it. A page with no clipboard, as on a classroom's plain HTTP, copies that.
 */
async function copy(text, id) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    getSelection()?.selectAllChildren(/** @type {Node} */ (document.getElementById(id)));
    if (!document.execCommand("copy")) return toast(t("copyByHand"));
  }
  toast(t(LOOPBACK.test(location.hostname) && !portal.isPortal ? "copiedLocal" : "copied"));
}

/** @param {{ code: string }} props */
export function Invitation({ code }) {
  const link = useRoomLink(code);
  const share = { text: t("invitation", { code }), ...(link && { url: link }) };
  // The player may close the system's dialog, which rejects.
  const send = () => navigator.share(share).catch(() => {});
  return (
    <div class="room-invitation panel">
      {link && <QrCode text={link} />}
      <div class="column tight">
        <h2>{t("invite")}</h2>
        <b id="room-code" translate={false} children={code} />
        <p id="room-link" class="prose muted truncate" children={link} />
        <div class="tiles">
          <Button
            id="room-copy"
            label={t("copy")}
            icon="copy"
            small
            onClick={() => copy(link || code, link ? "room-link" : "room-code")}
          />
          {navigator.canShare?.(share) && <Button id="room-share" label={t("share")} small onClick={send} />}
        </div>
      </div>
    </div>
  );
}
