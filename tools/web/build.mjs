// Writes build/web/.
import { mirror } from "../mirror.mjs";
import { inRoot } from "../paths.mjs";
import { bundleSite } from "./bundle.mjs";

mirror(inRoot("build/web"), await bundleSite());
