import { h } from "./dom.js";
import { backButton } from "../services/screens.js";

/**
 * A menu that leaves the rider in view beside it.
 * @param {string} title
 * @param {...import("./dom.js").Child} children
 */
export const sideMenu = (title, ...children) =>
  h(
    "section",
    { class: "side career", "aria-label": title },
    h("div", { class: "body" }, h("header", { class: "row" }, backButton(), h("h1", {}, title)), ...children),
  );
