// Stands in for the screen, so that a test decides when each frame comes.

/** @type {Map<number, FrameRequestCallback>} */
const pending = new Map();
let lastId = 0;
let now = 0;

export function takeOverFrames() {
  pending.clear();
  window.requestAnimationFrame = (callback) => {
    pending.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id);
}

export function pendingFrames() {
  return pending.size;
}

/** @param {number} interval Milliseconds since the last frame. */
export function runFrame(interval) {
  now += interval;
  for (const [id, callback] of [...pending]) {
    if (pending.delete(id)) callback(now);
  }
}

/**
 * Returns a function that lists the classes of the elements changed since this call.
 * @param {Element} root
 */
export function watchChanges(root) {
  /** @type {MutationRecord[]} */
  const records = [];
  const observer = new MutationObserver((more) => records.push(...more));
  observer.observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
  return () => {
    const classes = [...records, ...observer.takeRecords()].map(({ target }) =>
      target instanceof Element ? target.getAttribute("class") : "text",
    );
    return [...new Set(classes)].join();
  };
}
