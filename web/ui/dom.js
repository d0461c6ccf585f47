// Small builders for the menus' elements. Their classes are in ui.css.
import { icon } from "./icons.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Child */

/**
 * Makes an element. An attribute named "onclick" or the like is a listener; one that is false or null is left out,
 * and so is such a child. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat()) {
    if (child != null && child !== false) element.append(typeof child === "number" ? String(child) : child);
  }
  return element;
}

/**
 * An element that shell.html always has.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @typedef {object} ButtonOptions
 * @property {string} [id]
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [primary] the one accented choice, which also takes the focus when its screen opens
 * @property {boolean} [small]
 * @property {boolean} [iconOnly] the label is then only for screen readers and the tooltip
 * @property {string} [key] a shortcut to show to a player on a keyboard
 * @property {boolean} [disabled]
 */

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {ButtonOptions} [options]
 */
export function button(label, onclick, { id, icon: name, primary, small, iconOnly, key, disabled } = {}) {
  const classes = ["button", primary && "primary", small && "small", iconOnly && "icon-only"].filter(Boolean);
  const hiddenLabel = iconOnly ? { "aria-label": label, title: label } : {};
  return h(
    "button",
    { type: "button", id, class: classes.join(" "), "data-first": primary, disabled, onclick, ...hiddenLabel },
    name && icon(name),
    !iconOnly && h("span", {}, label),
    key && h("kbd", { class: "shortcut", "aria-hidden": "true" }, key),
  );
}

/**
 * A labelled row around a control.
 * @param {string} label
 * @param {...Child} controls
 */
export const field = (label, ...controls) => h("label", { class: "field" }, h("span", {}, label), ...controls);

/**
 * @param {string} label
 * @param {{ id?: string, value: number, min?: number, max?: number, step?: number }} range
 * @param {(value: number) => void} onChange
 */
export function slider(label, { id, value, min = 0, max = 1, step = 0.1 }, onChange) {
  const oninput = () => onChange(input.valueAsNumber);
  const input = h("input", { type: "range", id, min, max, step, value: String(value), oninput });
  return field(label, input);
}

/**
 * @param {string} label
 * @param {{ id?: string, value: boolean }} state
 * @param {(value: boolean) => void} onChange
 */
export function toggle(label, { id, value }, onChange) {
  const onchange = () => onChange(input.checked);
  const input = h("input", { type: "checkbox", role: "switch", id, checked: value, onchange });
  return field(label, input);
}

/**
 * One choice out of a few, as a row of buttons: unlike a select's pop-up, a pad can work it.
 * @template {string | number} Value
 * @param {string} label
 * @param {{ id?: string, value: Value, options: [Value, string][] }} state each option is a value and its label
 * @param {(value: Value) => void} onChange
 */
export function choice(label, { id, value, options }, onChange) {
  const buttons = options.map(([option, text]) => {
    const onclick = () => {
      buttons.forEach((other) => other.setAttribute("aria-pressed", String(other === self)));
      onChange(option);
    };
    const self = h(
      "button",
      { type: "button", id: id && `${id}-${option}`, value: option, "aria-pressed": String(option === value), onclick },
      text,
    );
    return self;
  });
  const group = h("div", { class: "choice", id, role: "group", "aria-label": label }, buttons);
  return h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, label), group);
}

const TOAST_MS = 3500;
const LONG_TOAST_MS = 9000;

// A ride's words make room for a message, whose height changes with the screen that it is over.
const toastSize = new ResizeObserver(([{ contentRect }]) =>
  setTimeout(() => byId("screen").style.setProperty("--toast-height", `${contentRect.height + 4}px`)),
);

/**
 * A message that shows for a moment over any screen, and is read out.
 * @param {string} message
 * @param {{ problem?: boolean, action?: HTMLElement }} [options] `action` is a button, which also closes it
 */
export function toast(message, { problem = false, action } = {}) {
  const element = h(
    "p",
    { class: problem ? "toast problem" : "toast" },
    icon(problem ? "warning" : "check"),
    h("span", {}, message),
    action,
  );
  action?.addEventListener("click", () => element.remove());
  byId("toasts").replaceChildren(element);
  toastSize.observe(byId("toasts"));
  setTimeout(() => element.remove(), problem || action ? LONG_TOAST_MS : TOAST_MS);
}
