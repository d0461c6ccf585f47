// Each of these defines a screen as it loads.
import "./keys.js";
import "./levels.js";
import "./pause.js";
import "./play.js";
import "./results.js";
import "./settings.js";
import "./title.js";
import "./screens.css";
