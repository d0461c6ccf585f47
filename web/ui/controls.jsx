// Buttons, fields and the other small parts of every menu. Their classes are in kit.css.
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "./icons.jsx";

/** @typedef {import("preact").ComponentChildren} Children */

/** @param {...unknown} names Those that are not strings, or are empty, are left out. */
export const classes = (...names) => names.filter((name) => name && typeof name === "string").join(" ");

/**
 * @typedef {object} ButtonProps
 * @property {string} label
 * @property {import("./icons.jsx").IconName} [icon]
 * @property {boolean} [primary] It is the one accented choice, and takes the focus when its screen opens.
 * @property {boolean} [first] It takes the focus without the accent.
 * @property {boolean} [small]
 * @property {boolean} [iconOnly] The label is then only for screen readers and the tooltip.
 * @property {string} [caption] A short word under the icon. The label is then for screen readers and the tooltip.
 * @property {boolean} [pressed]
 * @property {string} [shortcut] A key to show to a player on a keyboard.
 * @property {string} [class]
 */

/** @type {(label: string, caption?: string) => string} Whoever works the page by voice says the word that they see. */
const spoken = (label, caption) =>
  !caption || `${label} `.toLowerCase().startsWith(`${caption} `.toLowerCase()) ? label : `${caption}: ${label}`;

/** @param {ButtonProps & Omit<import("preact").ComponentProps<"button">, "class">} props */
export function Button({ label, icon, primary, first, small, iconOnly, caption, pressed, shortcut, ...others }) {
  const { children, ...rest } = others;
  const hiddenLabel = iconOnly || caption ? { "aria-label": spoken(label, caption), title: label } : {};
  const style = classes(
    "button",
    primary && "primary",
    small && "small",
    iconOnly && "icon-only",
    caption && "captioned",
    rest.class,
  );
  const isFirst = primary || first || undefined;
  return (
    <button type="button" data-first={isFirst} aria-pressed={pressed} {...hiddenLabel} {...rest} class={style}>
      {icon && <Icon name={icon} />}
      {!iconOnly && <span>{caption ?? label}</span>}
      {children}
      {shortcut && (
        <kbd class="shortcut" aria-hidden="true">
          {shortcut}
        </kbd>
      )}
    </button>
  );
}

/** @param {Parameters<typeof Button>[0]} props A small button. Only the editor's and the tuning panel's go without a caption. */
export const Tool = (props) => <Button small iconOnly={!props.caption} {...props} />;

const SECOND_THOUGHT_MS = 1000;

/** @param {Parameters<typeof Button>[0]} props What it does cannot be undone, so the tap that brought it up must not reach it. */
export function FinalButton(props) {
  const isArmed = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (isArmed.value = true), SECOND_THOUGHT_MS);
    return () => clearTimeout(timer);
  }, []);
  return <Button {...props} disabled={!isArmed.value} />;
}

/** @param {{ label: string, children: Children }} props A labelled row around a control. */
export const Field = ({ label, children }) => (
  <label class="field">
    <span>{label}</span>
    {children}
  </label>
);

/** @typedef {{ id: string, label: string }} Labelled */

/** @param {Labelled & { value: number, max?: number, step?: number, first?: boolean, onSet: (value: number) => void }} props */
export const Slider = ({ label, first, onSet, max = 1, step = 0.1, ...rest }) => (
  <Field label={label}>
    <input type="range" {...{ max, step, ...rest }} data-first={first} onInput={(e) => onSet(+e.currentTarget.value)} />
  </Field>
);

/** @param {Labelled & { value: boolean, onSet: (value: boolean) => void, children?: Children }} props */
export const Toggle = ({ id, label, value, onSet, children }) => (
  <Field label={label}>
    <input
      type="checkbox"
      role="switch"
      id={id}
      aria-label={label}
      checked={value}
      onChange={(e) => onSet(e.currentTarget.checked)}
    />
    {children}
  </Field>
);

/**
 * One choice out of a few, as a row of buttons: unlike a select's pop-up, a pad can work it.
 * @template {string | number} Value
 * @param {Labelled & { value: Value, options: (readonly [Value, Children])[], onSet: (value: Value) => void }} props
 */
export const Options = ({ id, label, value, options, onSet }) => (
  <div class="choice" id={id} role="group" aria-label={label}>
    {options.map(([option, face]) => (
      <button type="button" id={`${id}-${option}`} aria-pressed={option === value} onClick={() => onSet(option)}>
        {face}
      </button>
    ))}
  </div>
);

/**
 * The same in a labelled row.
 * @template {string | number} Value
 * @param {Parameters<typeof Options<Value>>[0] & { children?: Children }} props
 */
export const Choice = ({ children, ...options }) => (
  <div class="field">
    <span aria-hidden="true">{options.label}</span>
    <Options {...options} />
    {children}
  </div>
);

/**
 * A box that shows `value`, but what has been typed for as long as the player types. `onEdit` hears of each key, and
 * `onEnter` of the whole once the player is done.
 * @param {{ value: string | number, onEdit?: (text: string) => void, onEnter?: (text: string) => void, [attribute: string]: unknown }} props
 */
export function TextBox({ value, onEdit, onEnter, ...rest }) {
  const typed = useSignal(/** @type {string | null} */ (null));
  /** @param {import("preact").TargetedEvent<HTMLInputElement>} event */
  function follow({ type, currentTarget: { value } }) {
    typed.value = type === "input" ? value : null;
    if (type === "input") onEdit?.(value);
    if (type === "change") onEnter?.(value);
  }
  const listeners = { onInput: follow, onChange: follow, onBlur: follow };
  const text = { value: typed.value ?? value, defaultValue: value };
  return <input type="text" dir="auto" autocomplete="off" {...text} {...listeners} {...rest} />;
}

/** @param {{ id: string, label: string, value?: number }} props With no value, it shows only that work goes on. */
export const Progress = ({ label, ...rest }) => <progress max="1" aria-label={label} {...rest} />;

/** @param {{ rows: (false | readonly [id: string, label: string, value: string | number])[] }} props */
export const Figures = ({ rows }) => (
  <dl class="figures">
    {rows.map(
      (row) =>
        row && (
          <div>
            <dt>{row[1]}</dt>
            <dd id={row[0]}>{row[2]}</dd>
          </div>
        ),
    )}
  </dl>
);
