// Runs before a page's own scripts, and counts its errors, frames, timers, listeners and observers.
(() => {
  const { requestAnimationFrame, cancelAnimationFrame, setTimeout } = window;
  const { addEventListener, removeEventListener } = EventTarget.prototype;
  /** @type {Set<number>} */
  const frames = new Set();
  /** @type {Set<number>} */
  const timers = new Set();
  /** The timers with no delay. @type {Set<number>} */
  const deferred = new Set();
  /** @type {Set<object>} */
  const observers = new Set();
  /** @type {{ target: WeakRef<EventTarget>, key: string, listener: WeakRef<object> }[]} */
  let listeners = [];

  const probe = {
    /** @type {string[]} */
    errors: [],
    framesRequested: 0,
    timersSet: 0,
    timesHidden: 0,
    /** While true, every frame is given the same time. */
    clockStopped: false,
    /** The most frame requests that have been waiting at once: more than one is a second loop. */
    mostPendingFrames: 0,
    get pendingFrames() {
      return frames.size;
    },
    get pendingTimers() {
      return timers.size;
    },
    get observers() {
      return observers.size;
    },
    /** The listeners that can still fire: those on anything but a detached node. */
    get listeners() {
      return listeners.flatMap(({ target, key }) => {
        const live = target.deref();
        const gone = !live || (live instanceof Node && !live.isConnected);
        return gone ? [] : [`${live.constructor.name} ${key}`];
      });
    },
    /** On a busy machine Yew puts the rest of a render off to a timer. This waits for it. */
    async rendered() {
      while ([...deferred].some((id) => timers.has(id))) await new Promise((resolve) => setTimeout(resolve));
      deferred.clear();
    },
    /** A timer that is not counted. */
    setTimeout: setTimeout.bind(window),
    /** Waits for frames, uncounted. @param {number} count */
    async frames(count) {
      while (count-- > 0) await new Promise((resolve) => requestAnimationFrame(resolve));
    },
  };
  Object.assign(window, { probe });

  /** @param {unknown} error */
  const report = (error) => probe.errors.push(String(error));
  window.addEventListener(
    "error",
    (event) => report(event.message ?? `cannot load ${/** @type {Element} */ (event.target).outerHTML}`),
    true,
  );
  window.addEventListener("unhandledrejection", (event) => report(`unhandled rejection: ${event.reason}`));
  window.addEventListener("securitypolicyviolation", (event) =>
    report(`${event.violatedDirective} blocked ${event.blockedURI}`),
  );
  document.addEventListener("visibilitychange", () => (probe.timesHidden += Number(document.hidden)));
  const logError = console.error;
  console.error = (...parts) => {
    report(parts.join(" "));
    logError(...parts);
  };

  let lastFrame = 0;
  let timeLost = 0;
  window.requestAnimationFrame = (callback) => {
    const id = requestAnimationFrame((time) => {
      frames.delete(id);
      if (probe.clockStopped) timeLost += time - lastFrame;
      lastFrame = time;
      callback(time - timeLost);
    });
    frames.add(id);
    probe.framesRequested++;
    probe.mostPendingFrames = Math.max(probe.mostPendingFrames, frames.size);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    frames.delete(id);
    cancelAnimationFrame(id);
  };

  for (const kind of /** @type {const} */ (["Timeout", "Interval"])) {
    const set = window[`set${kind}`];
    const clear = window[`clear${kind}`];
    Object.assign(window, {
      /** @param {Function} callback @param {number} [delay] @param {unknown[]} rest */
      [`set${kind}`](callback, delay, ...rest) {
        const id = set(() => {
          if (kind === "Timeout") timers.delete(id);
          callback(...rest);
        }, delay);
        if (kind === "Timeout" && !delay) deferred.add(id);
        // A driver times each script that it runs, with a delay longer than any page's.
        if ((delay ?? 0) < 100_000) {
          timers.add(id);
          probe.timersSet++;
        }
        return id;
      },
      /** @param {number} id */
      [`clear${kind}`](id) {
        timers.delete(id);
        clear(id);
      },
    });
  }

  /** @param {string} type @param {boolean | EventListenerOptions} [options] */
  const keyOf = (type, options) => ((typeof options === "object" ? options?.capture : options) ? `${type} (capture)` : type);
  /** @param {EventTarget} target @param {string} key @param {object | null} listener */
  const forget = (target, key, listener) => {
    listeners = listeners.filter((each) => {
      const live = each.target.deref();
      return live && !(live === target && each.key === key && each.listener.deref() === listener);
    });
  };
  /** @type {typeof addEventListener} */
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    const target = this ?? window;
    const key = keyOf(type, options);
    const { once, signal } = (typeof options === "object" && options) || {};
    if (listener) {
      listeners.push({ target: new WeakRef(target), key, listener: new WeakRef(listener) });
      if (signal) addEventListener.call(signal, "abort", () => forget(target, key, listener));
      if (once) addEventListener.call(target, type, () => forget(target, key, listener), options);
    }
    addEventListener.call(target, type, listener, options);
  };
  /** @type {typeof removeEventListener} */
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    forget(this ?? window, keyOf(type, options), listener);
    removeEventListener.call(this ?? window, type, listener, options);
  };

  for (const { prototype } of [IntersectionObserver, ResizeObserver, MutationObserver]) {
    const { observe, disconnect } = prototype;
    Object.assign(prototype, {
      /** @param {unknown[]} args */
      observe(...args) {
        observers.add(this);
        Reflect.apply(observe, this, args);
      },
      disconnect() {
        observers.delete(this);
        disconnect.call(this);
      },
    });
  }
})();
