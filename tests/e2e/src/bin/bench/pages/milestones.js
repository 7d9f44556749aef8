// Runs before a page's own scripts, and times the end of the first frame that shows each milestone.
(() => {
  /** @param {() => unknown} holds @returns {Promise<number>} */
  const drawn = (holds) =>
    new Promise(function look(resolve) {
      requestAnimationFrame(() => {
        if (!holds()) return look(resolve);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      });
    });
  /** @param {string} selector */
  const shown = (selector) => {
    const element = /** @type {HTMLElement | null} */ (document.querySelector(selector));
    return element?.checkVisibility() ? element : undefined;
  };

  let scriptsHaveRun = false;
  addEventListener("DOMContentLoaded", () => (scriptsHaveRun = true));
  const isArcade = () => document.querySelector("meta[name=pong-relay]");

  async function measure() {
    const home = await drawn(() => (isArcade() ? shown(".home .play") : scriptsHaveRun));
    // Another game is taken to be playable as soon as it is drawn.
    if (!isArcade()) return [home, home];
    shown(".home .play")?.click();
    return [home, await drawn(() => shown("[data-control=serve]"))];
  }

  Object.assign(window, { milestones: measure() });
})();
