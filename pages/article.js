/** @import { PongGame, PongState } from "../npm/pong-game.js" */

/**
 * A caption, and what leads to it from the step before.
 * @typedef {[string, (game: PongGame) => Promise<void>]} Step
 */

const FIRST_SERVE = { x: 200, y: 120, vx: 120, vy: 80 };
const ABOUT_TO_MISS = { x: 360, y: 40, vx: 120, vy: 80 };

/** @param {PongGame} game */
async function serveAndRun(game) {
  await game.resume();
  await game.serve();
  await game.step(30);
}

/** @type {Record<string, Step[]>} */
const STORIES = {
  return: [
    [
      "The first serve. The right paddle is waiting, low down.",
      (game) => game.load({ ball: FIRST_SERVE, paddles: [90, 180] }),
    ],
    ["After 60 ticks it is 48 units short, and falling.", (game) => game.step(60)],
    ["Tick 84: contact. The 120 across becomes −120.", (game) => game.step(24)],
    [
      "Two units lower the floor turns it upward, and the ball heads back.",
      (game) => game.step(40),
    ],
  ],
  miss: [
    [
      "The same serve, but the paddle stays where it started.",
      (game) => game.load({ ball: FIRST_SERVE }),
    ],
    ["Tick 84: no paddle here, so nothing happens.", (game) => game.step(84)],
    ["Tick 100: half out. No point.", (game) => game.step(16)],
    [
      "Tick 103: out of sight, but still touching the edge. No point.",
      (game) => game.step(3),
    ],
    ["Tick 104: clear of the court. Left scores.", (game) => game.step(1)],
    ["Ten seconds later, it is still one point.", (game) => game.step(600)],
  ],
  finish: [
    [
      "At 3–2, Right is about to miss.",
      (game) => game.load({ score: [3, 2], ball: ABOUT_TO_MISS }),
    ],
    ["Now it is 4–2, and the game is waiting.", (game) => game.step(30)],
    ["Serve works: half a second later the ball is away.", serveAndRun],
    [
      "Later in that rally, Right is about to miss again.",
      (game) => game.load({ ball: ABOUT_TO_MISS }),
    ],
    ["5–2. The match is finished.", (game) => game.step(30)],
    ["Serve again, and half a second later nothing has moved.", serveAndRun],
  ],
};

/**
 * @param {HTMLElement} figure
 * @param {Step[]} story
 */
async function tell(figure, story) {
  const template = /** @type {HTMLTemplateElement} */ (
    document.getElementById("figure")
  );
  figure.append(template.content.cloneNode(true));
  /** @param {string} selector */
  const part = (selector) =>
    /** @type {HTMLElement} */ (figure.querySelector(selector));
  const game = /** @type {PongGame} */ (part("pong-game"));
  await customElements.whenDefined("pong-game");

  let shown = 0;
  /** @param {number} index */
  async function show(index) {
    const step = story[index];
    if (!step) return;
    shown = index;
    // The game is deterministic, so going back is playing again from the start.
    await game.reset();
    for (const [, play] of story.slice(0, index + 1)) await play(game);

    const { phase, score, ball } = /** @type {PongState} */ (game.state);
    const [x, y, vx, vy] = [ball.x, ball.y, ball.vx, ball.vy].map(Math.round);
    part(".caption").textContent = step[0];
    part(".readout").textContent =
      `${phase}, ${score.join("–")}, ball (${x}, ${y}), velocity (${vx}, ${vy})`;
    part(".count").textContent = `${index + 1} of ${story.length}`;
    for (const button of figure.querySelectorAll("button")) {
      button.ariaDisabled = String(!story[index + Number(button.dataset.by)]);
    }
  }

  for (const button of figure.querySelectorAll("button")) {
    button.onclick = () => show(shown + Number(button.dataset.by));
  }
  await show(0);
}

for (const figure of document.querySelectorAll("figure")) {
  tell(figure, STORIES[figure.dataset.story ?? ""] ?? []);
}
