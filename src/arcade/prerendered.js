// Shows the home screen that the build rendered, and hands what the player does on it to the live one.

const CONTROLS = "a[href], button, input, summary";
/** How long a click may follow the end of its press, in milliseconds. */
const CLICK_DELAY = 400;

const prerendered = /** @type {HTMLElement} */ (document.getElementById("prerendered"));
/** The controls that have been pressed, in order. @type {Element[]} */
const pressed = [];
/** Resolves when the latest press is over. */
let release = Promise.resolve();

/** A control's kind and first words, which stay the same whatever the player has saved. @param {Element} control */
function identity(control) {
  const texts = document.createTreeWalker(control.closest("label") ?? control, NodeFilter.SHOW_TEXT);
  return `${control.tagName} ${texts.nextNode()?.textContent?.trim()}`;
}

/** The same control in the live page. @param {Element} control */
function liveControl(control) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(CONTROLS));
  return [...all].find((each) => identity(each) === identity(control));
}

/** @param {MouseEvent} click */
function keepClick(click) {
  const control = /** @type {Element} */ (click.target).closest(CONTROLS);
  if (!control) return;
  if (control.matches("a")) {
    // The browser follows a link to another page or tab by itself.
    if (!control.matches("[href^='#']") || click.ctrlKey || click.metaKey || click.shiftKey) return;
    click.preventDefault();
  }
  // A button starts the game and level that the player sees, though they may have saved others.
  if (control.matches("main button")) pressed.push(...prerendered.querySelectorAll(":checked"));
  pressed.push(control);
  control.setAttribute("data-pressed", "");
  if (control instanceof HTMLInputElement && !control.defaultChecked) prerendered.classList.add(`${control.name}-changed`);
}

/** A browser sends no click if its control is replaced in mid-press. @param {Event} start */
function watchPress(start) {
  const isPress = start instanceof KeyboardEvent ? start.key === " " : /** @type {PointerEvent} */ (start).button === 0;
  if (!isPress || !(/** @type {Element} */ (start.target).closest(`${CONTROLS}, label`))) return;
  release = new Promise((resolve) => {
    const endAfter = { click: 0, pointercancel: 0, contextmenu: 0, blur: 0, pointerup: CLICK_DELAY, keyup: CLICK_DELAY };
    const watching = new AbortController();
    const end = () => resolve(watching.abort());
    for (const [type, delay] of Object.entries(endAfter)) {
      addEventListener(type, () => setTimeout(end, delay), { signal: watching.signal });
    }
  });
}

/** @param {() => void} render Replaces the body with the live page. */
async function handOver(render) {
  for (let awaited; awaited !== release; ) await (awaited = release);
  const focused = document.activeElement;
  const hadFocus = focused && prerendered.contains(focused);
  const scrolled = scrollY;
  const live = new Promise((resolve) => addEventListener("arcade-live", resolve, { once: true }));
  render();
  // Yew renders in a microtask, so this goes on before anything is drawn.
  await Promise.resolve();
  // The screen is there already, and must not fade in.
  document.querySelector("main > .home")?.getAnimations().forEach((animation) => animation.finish());
  if (scrolled) scrollTo(0, scrolled);
  if (hadFocus) liveControl(focused)?.focus({ preventScroll: true });
  await live;
  for (const control of pressed) {
    const twin = liveControl(control);
    if (!twin || twin.matches(":checked")) continue;
    twin.click();
    // What the next control does depends on this one's render, which Yew may put off to a timer.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

// Some apps turn a link's `#` into `%23`.
const isHome = !location.hash && !location.search.includes("%23");
// With the wasm at hand, this screen would only delay the one that has the player's own choices.
const isInstalled = navigator.serviceWorker?.controller?.scriptURL.endsWith("/pong-worker.js");
if (!isHome || isInstalled) {
  prerendered.remove();
} else {
  prerendered.hidden = false;
  prerendered.addEventListener("click", keepClick);
  prerendered.addEventListener("pointerdown", watchPress);
  prerendered.addEventListener("keydown", watchPress);
  addEventListener("hashchange", () => prerendered.remove(), { once: true });
  addEventListener(
    "arcade-loaded",
    (event) => {
      if (!prerendered.isConnected) return;
      event.preventDefault();
      handOver(/** @type {CustomEvent} */ (event).detail);
    },
    { once: true },
  );
}
