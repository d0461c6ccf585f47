// Each of these defines a screen as it loads.
import "../../ui/goals.css";
import "../campaign/skip.js";
import "../campaign/levels.css";
import "./pause.js";
import "./play.js";
import "./results.js";
import "../title/title.js";
import "./screens.css";
