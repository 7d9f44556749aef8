// A second of silence pauses an online match, and a busy machine can stall a browser for that long.
// So the calendar waits for a friend who is late, unless the test has set `probe.impatient`.
(() => {
  const MOST_SILENCE_MS = 600;
  const probe = Reflect.get(window, "probe");
  const { now } = Date;
  let waitsFrom = Infinity;
  let timeLost = 0;

  function calendar() {
    const time = now();
    if (time > waitsFrom) {
      if (!probe.impatient) timeLost += time - waitsFrom;
      waitsFrom = time;
    }
    return time - timeLost;
  }

  /** @param {boolean} expected Whether the friend is there to say more. */
  function expectMessage(expected) {
    calendar();
    waitsFrom = expected ? now() + MOST_SILENCE_MS : Infinity;
  }

  Date.now = calendar;
  window.WebSocket = class extends WebSocket {
    /** @param {string | URL} url */
    constructor(url) {
      super(url);
      // Bytes come from the friend, and text from the relay.
      this.addEventListener("message", ({ data }) => expectMessage(typeof data !== "string"));
      this.addEventListener("close", () => expectMessage(false));
    }
  };
})();
