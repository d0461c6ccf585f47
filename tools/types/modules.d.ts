// The modules and constants that tools/web/bundle.mjs supplies.

declare module "#game" {
  /** Loads the wasm and runs its main(). The settings are those of Emscripten's Module object. */
  export default function createGame(settings?: Record<string, unknown>): Promise<Wasm>;
}

declare module "#game-wasm" {
  /** Relative to the page. */
  const url: string;
  export default url;
}

declare module "#later-assets" {
  /** Each file's text, by its path under assets/. */
  const files: Record<string, string>;
  export default files;
}

declare module "#later-styles" {
  const text: string;
  export default text;
}

declare module "#later-words" {
  /** The words that each language's first part leaves out, by its code. */
  const words: Record<string, Record<string, Record<string, string>>>;
  export default words;
}

declare module "#online-styles" {
  const text: string;
  export default text;
}

declare module "*.css";

declare module "*.avif" {
  /** Relative to the page. */
  const url: string;
  export default url;
}

/** The id given to `./build.sh package`, or "". */
declare const HAILRIDER_GAME_ID: string;
declare const HAILRIDER_PORTAL: string;
/** False where the portal forbids development tools. */
declare const HAILRIDER_TOOLS: boolean;

/** For the service worker: its release, and each file's subresource integrity hash. */
declare const RELEASE: { version: string; integrity: Record<string, string> };
