// Puts the top screen, the message and whatever lies over every screen into the document.
import { render } from "preact";
import { on } from "../services/events.js";
import { focusScreen, keepFocus } from "../services/input/focus.js";
import { dismissMessage, message } from "../services/messages.js";
import { Button, classes } from "./controls.jsx";
import { FileIntake } from "./files.jsx";
import { Icon } from "./icons.jsx";
import { fitHud, startLayout } from "./layout.jsx";
import { SaveTag } from "./save-state.jsx";
import { AdShield } from "./shield.jsx";

/** @param {string} id of an element that shell.html always has */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** A click closes it, wherever the layout lets it take one. */
function Message() {
  if (!message.value) return null;
  const { text, problem, action } = message.value;
  return (
    <p class={classes("toast", problem && "problem")} key={message.value} onClickCapture={dismissMessage}>
      <Icon name={problem ? "warning" : "check"} />
      <span>{text}</span>
      {action && <Button id={action.id} label={action.label} small onClick={action.run} />}
    </p>
  );
}

export function startPage() {
  const root = byId("screen");
  let visits = 0;
  startLayout();
  on("screen", ({ View, name, props }) => {
    document.body.dataset.screen = name;
    render(<View {...props} key={++visits} />, root);
    fitHud();
    focusScreen();
  });
  keepFocus();
  render(<Message />, byId("toasts"));
  render([<FileIntake />, <SaveTag />, <AdShield />], byId("overlays"));
}
