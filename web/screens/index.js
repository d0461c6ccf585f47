// Each of these defines a screen as it loads.
import "./goals.css";
import "./skip.js";
import "./levels.css";
import "./pause.js";
import "./play.js";
import "./results.js";
import "./title.js";
import "./screens.css";
