import { wordsOf } from "../text.js";

export const t = wordsOf("store");
