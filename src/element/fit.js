/* global ancestorsOf */
/* exported keepFitted */
// Fits the game into a height that its own CSS, or a container's, has given it. CSS cannot ask
// whether a box has a height of its own, so this finds out by trying.

/** Taller than any box that is meant to hold a game. */
const BOUNDLESS = 10000;
/** A lower box is folded away, or on its way there. */
const LEAST_ROOM = 100;

/**
 * The height that `root` may have, and the box that sets it.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 */
function roomFor(host, root) {
  root.style.height = `var(--pong-height, ${BOUNDLESS}px)`;
  let room = root.offsetHeight;
  const box = ancestorsOf(host).find(({ clientHeight }) => clientHeight > 0 && clientHeight < room);
  if (box) {
    const others = Math.max(box.scrollHeight - room, 0) + parseFloat(getComputedStyle(box).paddingBottom);
    // A box that is mostly other things is an article's, which is meant to scroll.
    if (box === host || others <= box.clientHeight / 2) room = box.clientHeight - others;
  }
  root.style.height = "";
  return { box, room: room < LEAST_ROOM ? BOUNDLESS : room };
}

/**
 * Shrinks the court first. Only if that is not enough is the whole game scaled down.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 */
function fit(host, root) {
  const { style } = root;
  for (const name of ["--pong-height", "--scale"]) style.removeProperty(name);
  root.removeAttribute("data-fitted");
  const { box, room } = roomFor(host, root);
  if (root.offsetHeight > room) {
    root.setAttribute("data-fitted", "");
    style.height = `${room}px`;
    const height = () => /** @type {HTMLElement | null} */ (root.firstElementChild)?.offsetHeight ?? room;
    style.setProperty("--pong-height", `min(100svh, ${room}px)`);
    if (height() > room) style.setProperty("--pong-height", `${2 * room - height()}px`);
    if (height() > room) style.setProperty("--scale", `${room / height()}`);
  }
  return box;
}

/**
 * Fits the game whenever it or its box changes size, until `signal` is aborted. Returns a function
 * that fits it at once.
 * @param {HTMLElement} host
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function keepFitted(host, root, signal) {
  const view = /** @type {typeof window} */ (host.ownerDocument.defaultView);
  /** @type {Element[]} */
  let boxes = [];
  /** @type {Element | undefined} */
  let limit;
  /** The sizes as of the last fit. */
  let fitted = "";
  const sizes = () => boxes.map((box) => [box.clientWidth, box.clientHeight]).join();
  const refit = () => {
    if (signal.aborted) return;
    // Open options scroll instead, and an enlarged game is not here.
    const open = root.querySelector("[open]");
    if (!open) limit = fit(host, root);
    else if (!root.scrollTop) root.scrollTop = open.getBoundingClientRect().top - root.getBoundingClientRect().top;
    boxes = [host, root.firstElementChild ?? root, limit ?? host.parentElement ?? host];
    fitted = sizes();
    observer.disconnect();
    for (const box of boxes) observer.observe(box);
  };
  // A box that changes again while it is observed in this frame is reported to the page as an error.
  const observer = new view.ResizeObserver(() => {
    if (sizes() === fitted) return;
    observer.disconnect();
    view.setTimeout(refit);
  });
  signal.addEventListener("abort", () => observer.disconnect(), { once: true });
  refit();
  return refit;
}
