// Writes build/server/.
import { mirror } from "../mirror.mjs";
import { inRoot } from "../paths.mjs";
import { bundleServer } from "./bundle.mjs";

mirror(inRoot("build/server"), await bundleServer());
