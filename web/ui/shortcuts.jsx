// The buttons that a menu shows for rows of destinations.js.
import { Button } from "./controls.jsx";
import { faceOf, isPinned, offeredAt } from "./destinations.js";

/** @typedef {import("./destinations.js").Destination} Destination */
/** @typedef {import("./destinations.js").Origin} Origin */

/** @param {{ to: Destination, origin: Origin } & Partial<Parameters<typeof Button>[0]>} props */
export function Shortcut({ to, origin, children, ...rest }) {
  const { badge, ...face } = faceOf(to);
  return (
    <Button id={to.id} {...face} onClick={() => to.open(origin)} {...rest}>
      {children || (badge && <span class="badge">{badge}</span>)}
    </Button>
  );
}

/** @param {{ origin: Origin, except: (string | undefined)[] }} props The menu has the ids in `except` already. */
export function Pinned({ origin, except }) {
  const pinned = offeredAt(origin).filter((to) => isPinned(to) && !except.includes(to.id));
  const buttons = pinned.map((to) => <Shortcut key={to.id} to={to} origin={origin} small />);
  return pinned.length > 0 && <div class="tiles stacked pinned" children={buttons} />;
}
