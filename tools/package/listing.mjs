// The words for a portal's submission form.

export const LISTING = {
  title: "Hailrider",
  tagline: "Flip, drift and jump through storms of bullets.",
  description:
    "Ride a stunt bike straight into a hail of bullets. A flip knocks them aside, and a clean landing fires a " +
    "shockwave that turns them into score and kicks you forward. Graze the storm to build a combo, slow time to " +
    "thread the gap, then swap the bike for a rally car, a drifting kart or your own two feet. Every run leaves a " +
    "replay, so you can race your own ghost for the gold medal.",
  controls: [
    "Up or W: drive",
    "Down or S: brake",
    "Left and Right, or A and D: steer",
    "Space: wheelie and backflip, handbrake, drift or jump",
    "X or J: stoppie and front flip",
    "C or K: slow motion",
    "R: back to the checkpoint",
    "T: restart",
    "P: pause",
    "Touch screens and gamepads work too.",
  ],
  categories: ["Racing", "Arcade"],
  tags: ["3d", "bike", "stunts", "bullet hell", "drift", "car", "kart", "physics", "time trial", "skill", "mobile"],
};

export function listingText() {
  const fields = {
    Title: LISTING.title,
    Tagline: LISTING.tagline,
    Description: LISTING.description,
    Controls: LISTING.controls.join("\n"),
    Categories: LISTING.categories.join(", "),
    Tags: LISTING.tags.join(", "),
    Display: "Landscape, any size from 640x360; 960x540 suits an embed. Desktop, tablet and phone.",
  };
  return Object.entries(fields)
    .map(([name, text]) => `${name}\n${text}\n`)
    .join("\n");
}
