// Line icons on a grid of 24, drawn in the colour of the text around them.

const PATHS = {
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  restart: "M4 4v6h6M4.5 10A8 8 0 1 1 5 16",
  next: "M5 5l7 7-7 7M13 5l7 7-7 7",
  back: "M15 4l-8 8 8 8",
  forward: "M9 4l8 8-8 8",
  up: "M4 15l8-8 8 8",
  down: "M4 9l8 8 8-8",
  arrow: "M12 21V4M5 11l7-7 7 7",
  close: "M5 5l14 14M19 5L5 19",
  check: "M4 13l5 5L20 6",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  sliders: "M3 7h10M19 7h2M16 4v6M3 17h2M11 17h10M8 14v6",
  film: "M3 5h18v14H3zM10 9v6l5-3z",
  reel: "M3 9h15v11H3zM6 5h15v11M9 12v5l4-2.5z",
  more: "M4 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM20 11a1 1 0 1 0 .01 0z",
  sun: "M12 8a4 4 0 1 0 .01 0zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 5l-1.4 1.4M5 19l1.4-1.4M19 19l-1.4-1.4",
  pair: "M7 6a3 3 0 1 0 .01 0zM17 6a3 3 0 1 0 .01 0zM2 20a5 5 0 0 1 10 0a5 5 0 0 1 10 0",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1M14.5 10v1",
  flag: "M5 22V3M5 4h14l-3 5 3 5H5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  star: "M12 3l2.8 6 6.2.7-4.6 4.4 1.2 6.4L12 17.3l-5.6 3.2 1.2-6.4L3 9.7 9.2 9z",
  coin: "M12 1.5a10.5 10.5 0 1 0 .01 0zM12 4.5a7.5 7.5 0 1 0 .01 0zM12 6.2a5.8 5.8 0 1 0 .01 0z",
  carrot: "M3 21l7-12a3.6 3.6 0 0 1 5 5zM15.5 8.5L21 3M15.5 8.5L15 3M15.5 8.5L21 9",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  pin: "M12 15v7M6 15h12l-3-5V3H9v7z",
  camera: "M3 7h12v11H3zM15 11l6-3v9l-6-3",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  globe: "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  clock: "M12 3a9 9 0 1 0 .01 0zM12 7v5l3 3",
  bolt: "M13 2L5 14h6l-1 8 9-13h-6z",
  backflip: "M5 3v6h6M5.5 9A7.5 7.5 0 1 1 5 15",
  frontflip: "M19 3v6h-6M18.5 9A7.5 7.5 0 1 0 19 15",
  drift: "M4 21c0-9 10-6 10-17M11 21c0-8 9-6 9-17",
  plus: "M12 4v16M4 12h16",
  minus: "M4 12h16",
  stepBack: "M5 4v16M19 4l-8 8 8 8",
  stepOn: "M19 4v16M5 4l8 8-8 8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  undo: "M9 4L4 9l5 5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "M15 4l5 5-5 5M20 9H10a6 6 0 0 0 0 12h3",
  rewind: "M11 5l-8 7 8 7zM21 5l-8 7 8 7z",
  chart: "M3 4v16h18M7 15l4-6 4 4 5-7",
  photo: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0z",
  scissors: "M6 4a2.5 2.5 0 1 0 .01 0zM6 15a2.5 2.5 0 1 0 .01 0zM8 8l13 11M8 16L21 5",
  stop: "M6 6h12v12H6z",
  bike: "M5 13a3.5 3.5 0 1 0 .01 0zM19 13a3.5 3.5 0 1 0 .01 0zM19 16.5L15 6h-3M16 10l-5 5-4-5H3",
  car: "M4 16H2v-4l4-1 3-4h6l3 4 4 1v4h-2M10 16h4M7 14a2.5 2.5 0 1 0 .01 0zM17 14a2.5 2.5 0 1 0 .01 0z",
  kart: "M5 14a2.5 2.5 0 1 0 .01 0zM19 14a2.5 2.5 0 1 0 .01 0zM8 17h8M10 5a2 2 0 1 0 .01 0zM9 10l1 4h4l2-3",
  runner: "M15 2.5a1.5 1.5 0 1 0 .01 0zM6 11l3-3h4l2 4h4M13 8l-2 6 4 3v5M11 14l-2 4H4",
};

/** @typedef {keyof typeof PATHS} IconName */

/**
 * An icon that screen readers skip: put a label beside it, or on its button. `path` draws one that is not listed here.
 * @param {{ name: IconName, path?: string }} props
 */
export const Icon = ({ name, path = PATHS[name] }) => (
  <svg viewBox="0 0 24 24" class={`icon icon-${name}`} aria-hidden="true">
    <path d={path} />
  </svg>
);
