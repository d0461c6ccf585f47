// The types of what crosses between the page and C, all taken from web/bridge/calls/.

type Calls = typeof import("../../web/bridge/calls/index.js").CALLS;
type DirectCalls = typeof import("../../web/bridge/calls/index.js").DIRECT_CALLS;

type Arguments<Name extends keyof Calls> = import("valibot").InferInput<Calls[Name]["args"]>;
type Reply<Name extends keyof Calls> = import("valibot").InferOutput<Calls[Name]["reply"]>;

/** What follows a call's name: its arguments, unless it needs none, and a file that C receives byte for byte. */
type CallRest<Name extends keyof Calls> =
  {} extends Arguments<Name>
    ? [values?: keyof Arguments<Name> extends never ? Record<string, never> : Arguments<Name>, file?: FileContents]
    : [values: Arguments<Name>, file?: FileContents];
type FileContents = string | Uint8Array;

type DirectCall<Signature> = Signature extends readonly [string, ...infer Parameters]
  ? (...values: { [I in keyof Parameters]: Parameters[I] extends `bool ${string}` ? boolean : number }) => number
  : never;

/** The Emscripten module. */
type Wasm = { [Name in keyof DirectCalls as `_${Name}`]: DirectCall<DirectCalls[Name]> } & {
  [Name in keyof Calls as `_call_${Name}`]: (values: number, file: number, fileSize: number) => number;
} & {
  _malloc(size: number): number;
  _free(address: number): void;
  UTF8ToString(address: number): string;
  HEAPU8: Uint8Array<ArrayBuffer>;
  HEAP32: Int32Array;
  FS: any;
  IDBFS: any;
  SDL2?: { audioContext?: AudioContext; audio?: { scriptProcessorNode?: AudioNode } };
  onStoreChange?: () => void;
};
