// How each mode is put into words. src/content/mode.c says how each is built, ranked and paid.
import { formatDay } from "./format.js";
import { translateName, wordsOf } from "./text.js";

const t = wordsOf("modes");

/** @typedef {Pick<Reply<"status">, "level" | "mode" | "day" | "title">} Named A level, or a run or a shelf of one. */

/**
 * @typedef {object} Wording
 * @property {(level: Named) => string} [name] Left out, it is the level's title.
 * @property {(level: Named, name: string) => string} [label] Its name among levels of other modes.
 * @property {(level: Named) => string} [badge] It stands over the name on the start line.
 * @property {(level: Named, isOpen: boolean) => string} [shelf] Its tab in the library. Left out, it is the label.
 */

/** @type {Record<Named["mode"], Wording>} */
const MODES = {
  campaign: {
    label: ({ level }, name) => `${level} ${name}`,
    badge: ({ level }) => t("level", { level }),
    shelf: (level, isOpen) => (isOpen ? levelLabel(level) : level.level),
  },
  extra: {},
  custom: { shelf: (level) => levelLabel(level) || t("custom") },
  daily: {
    name: ({ day }) => formatDay(day, { day: "numeric", month: "long" }),
    label: (_, date) => t("dailyOf", { date }),
    badge: () => t("daily"),
    shelf: () => t("dailies"),
  },
  outrun: { name: () => t("outrun") },
};

/** @type {(level: Named) => string} */
export const levelName = (level) => MODES[level.mode].name?.(level) ?? (translateName(level.title) || level.level);

/** @type {(level: Named) => string} */
export const levelLabel = (level) => MODES[level.mode].label?.(level, levelName(level)) ?? levelName(level);

/** @type {(level: Named) => string | undefined} */
export const levelBadge = (level) => MODES[level.mode].badge?.(level);

/** @type {(level: Named, isOpen: boolean) => string} */
export const shelfLabel = (level, isOpen) => MODES[level.mode].shelf?.(level, isOpen) ?? levelLabel(level);
