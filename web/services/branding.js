// What the page makes of branding.json.
import branding from "../../branding.json" with { type: "json" };
import { fileNameOf } from "./save-file.js";

export const { name: gameName, credit, colours } = branding;

/** @type {{ label: string, url: string }[]} */
export const links = branding.links;

/** The logo's plain part, and its accented one. */
export const logoParts = [gameName.slice(0, branding.accentFrom), gameName.slice(branding.accentFrom)];

/** How the names of downloads begin. */
export const fileStem = fileNameOf(gameName.toLowerCase());
