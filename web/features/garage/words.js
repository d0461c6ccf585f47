import { wordsOf } from "../../services/text.js";

export const t = wordsOf("garage");
