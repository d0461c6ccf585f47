import { call } from "../../bridge/bridge.js";
import { runStatus } from "../../services/game.js";
import { button, h } from "../../ui/dom.js";
import "./garage.css";
import { t } from "./words.js";

/**
 * A menu's way into the garage. It is marked when the coins would buy something for the vehicle just now in play.
 * @param {(screen: string, details: unknown) => void} open the router's `go` or `push`
 * @param {string} level the one that its Ride button opens
 * @param {boolean} [small]
 */
export function garageButton(open, level, small = false) {
  const { vehicle } = runStatus();
  const element = button(t("title"), () => open("garage", { vehicle, level }), { id: "garage", icon: "bike", small });
  if (call("garage_has_offer", { kind: vehicle })) element.append(h("span", { class: "badge" }, t("offer")));
  return element;
}
