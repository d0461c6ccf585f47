// The types of the page's screens, taken from the tables in web/entry/.

type Screens = typeof import("../../web/entry/screens.js").SCREENS &
  typeof import("../../web/entry/later.js").SCREENS &
  typeof import("../../web/entry/online.js").SCREENS;

/** What follows a screen's name when it is opened: the props of its component, unless it needs none. */
type ScreenRest<Name extends keyof Screens> = Screens[Name]["View"] extends (props: infer Props) => unknown
  ? {} extends Props
    ? [props?: Props & {}]
    : [props: Props & {}]
  : never;

/** What services/online/part.js fetches. */
type OnlinePart = typeof import("../../web/entry/online.js");
