// Every call from the page to C, described once. The page takes only types from here, so none of it is downloaded.
//
// - tsc checks the page's arguments, and its use of the replies.
// - tools/web/call-header.mjs makes each call's arguments into a C struct.
// - tests/browser/bridge.test.mjs makes every call, and checks what C replies.
import career from "./career.js";
import editor from "./editor.js";
import garage from "./garage.js";
import levels from "./levels.js";
import party from "./party.js";
import replays from "./replays.js";
import rooms from "./rooms.js";
import run from "./run.js";
import store from "./store.js";
import tuning from "./tuning.js";
import workshop from "./workshop.js";

export const CALLS = {
  ...career,
  ...editor,
  ...garage,
  ...levels,
  ...party,
  ...replays,
  ...rooms,
  ...run,
  ...store,
  ...tuning,
  ...workshop,
};

/** What is called on every frame or key, and so allocates nothing: its C return type, and then its parameters. */
export const DIRECT_CALLS = /** @type {const} */ ({
  page_frame: ["unsigned", "double seconds", "float width", "float height", "float device_ratio"],
  page_clip_frame: ["const float *", "int width", "int height"],
  page_set_keys: ["void", "uint32_t actions"],
  page_set_pad: ["void", "float stick_x", "float stick_y", "float left", "float right", "uint32_t buttons"],
  page_set_touches: ["void", "uint32_t actions", "bool auto_throttle"],
  page_set_racer: [
    "void",
    "int racer",
    "uint32_t actions",
    "float stick_x",
    "float stick_y",
    "float brake",
    "uint32_t buttons",
  ],
  page_set_thumb: ["void", "bool is_down", "bool is_on_button"],
  page_move_thumb: ["float", "float pixels"],
  page_thumb_flips: ["bool"],
  page_release_controls: ["void"],
  ghosts_gap_tick: ["int"],
  room_pose: ["const uint8_t *"],
  telemetry_sample: ["const float *"],
  viewer_state: ["const ViewerState *"],
});
