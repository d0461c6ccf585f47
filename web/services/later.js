// What a newcomer's first ride can do without: the other levels, the old rules' files, and most screens. It is fetched
// after the first frame, and entry/later.js says what is in it.
import { Download, FILES, requestModule } from "./downloads.js";

/**
 * @typedef {object} LaterPart
 * @property {() => Promise<void>} install
 * @property {import("preact").FunctionComponent<any>} Podium A room takes this and the levels' pictures from here, since
 *   no module may be shared by later scripts alone.
 * @property {string} placesUrl
 * @property {import("preact").FunctionComponent} NameField The boards take this from here for the same reason.
 * @property {(level: string, world: "canyon") => string} placePosition
 * @property {(format: "race", quick: boolean) => void} joinTwo
 * @property {Record<string, import("./screens.js").Screen | undefined>} SCREENS
 * @property {import("preact").FunctionComponent} [RideTools] The tuning panel and its graphs.
 * @property {import("preact").FunctionComponent<{ earned: number }>} NextPrize The results' wallet, with its bar.
 * @property {import("preact").FunctionComponent<any>} Suggestion The lesser buttons of the pause menu and the results.
 */

/** @type {Download<LaterPart>} */
export const later = new Download(FILES.later, requestModule("install"), (part) => part.install());
