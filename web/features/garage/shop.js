// The shop as C reports it. Its rules are in src/game/career/shop.c.
import { translateName, wordsOf } from "../../services/text.js";

export const t = wordsOf("garage");

export const KINDS = /** @type {const} */ (["bike", "car", "kart"]);
export const UPGRADES = /** @type {const} */ (["engine", "grip", "suspension"]);

/** @typedef {typeof KINDS[number]} Kind */
/** @typedef {typeof UPGRADES[number]} Upgrade */
/** @typedef {Stock["wares"][number]} Ware */
/** @typedef {Ware & Record<"ratings" | Upgrade, number[]>} Vehicle its figures now, and after each next upgrade */
/** @typedef {Reply<"garage">} Stock */

/**
 * @param {Stock} stock
 * @param {Ware["type"]} type
 */
export const waresOf = (stock, type) => stock.wares.filter((ware) => ware.type === type);

/** @param {Ware} ware */
export function wareName({ type, title = "", number }) {
  if (type === "vehicle") return translateName(title);
  if (type === "paint") return t(/** @type {"paint1"} */ (`paint${number}`));
  return t("upgradeLevel", { name: t(type), level: number });
}
