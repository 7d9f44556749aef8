/* global loadCore, includeStyles, FAILURES, isSupported, causeOfFailure, keepTextLive, stayUnderHeader */
/* exported PongElement, reflect, keyword, number, RUN, CONFIGURE, MOUNTED */
// What the elements share: loading, mounting, `strings`, events and the line that reports problems.

/**
 * The Rust half of an element. A listener may call the element from inside any of these.
 * @typedef {object} Core
 * @property {(element: Element, strings: object) => string} configure Gives a line for each problem.
 * @property {(root: HTMLElement) => void} mount
 * @property {(done: (value?: undefined) => void) => void} whenRendered
 * @property {() => void} unmount
 * @property {() => object} state
 */

/** @typedef {(name: string, detail: object) => void} Emit */

// For subclasses, and no part of an element's interface.
const RUN = Symbol();
const CONFIGURE = Symbol();
const MOUNTED = Symbol();

/** A long `step` sends its events in batches of this size, so that they never pile up. */
const MOST_QUEUED = 1000;

/** A constructed sheet belongs to one document. @type {WeakMap<Document, Map<string, CSSStyleSheet>>} */
const sheets = new WeakMap();

/**
 * @param {typeof window} view
 * @param {string} styles
 */
function sheetFor(view, styles) {
  const made = sheets.get(view.document) ?? new Map();
  if (!made.has(styles)) {
    sheets.set(view.document, made.set(styles, new view.CSSStyleSheet()));
    made.get(styles).replaceSync(styles);
  }
  return made.get(styles);
}

/**
 * The wasm keeps this function, so it must not keep the element alive.
 * @param {WeakRef<Element>} element
 * @returns {Emit}
 */
function emitter(element) {
  /** @type {[string, object][]} */
  const queue = [];
  const send = () => {
    const target = element.deref();
    for (const [name, detail] of queue.splice(0)) {
      target?.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  };
  // Deferred until the game has returned, so a listener finds it at rest.
  return (name, detail) => {
    const length = queue.push([name, detail]);
    if (length === 1) queueMicrotask(send);
    else if (length === MOST_QUEUED) send();
  };
}

/** Unlike a timer, a message is not slowed in a hidden tab. */
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** Resolves when all the work that has been asked for is over. @type {Promise<unknown>} */
let lastTurn = Promise.resolve();

/**
 * Starts `work` in a task of its own once earlier work is over, so that the page stays responsive.
 * @template T
 * @param {() => Promise<T>} work
 */
function inTurn(work) {
  const turn = lastTurn.then(nextTask).then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Reads an attribute that is one of some words. @param {string} absent */
const keyword = (absent) => (/** @type {string} */ value) => value.toLowerCase() || absent;

/** Reads an attribute that is a number, and leaves as text what a number cannot hold. @param {number | null} absent */
const number = (absent) => (/** @type {string} */ value) => {
  if (!value) return absent;
  return Math.abs(+value) <= Number.MAX_SAFE_INTEGER ? +value : value.toLowerCase();
};

/**
 * Gives an element's class a property for each attribute, and observes them. A reader of `Boolean`
 * makes it an attribute that is present or absent.
 * @param {CustomElementConstructor} type
 * @param {Record<string, (trimmed: string) => unknown>} readers
 */
function reflect(type, readers) {
  Object.assign(type, { observedAttributes: [...Object.keys(readers), "strings"] });
  for (const [attribute, read] of Object.entries(readers)) {
    const name = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    Object.defineProperty(type.prototype, name, {
      configurable: true,
      /** @this {Element} */
      get() {
        return read === Boolean ? this.hasAttribute(attribute) : read(this.getAttribute(attribute)?.trim() ?? "");
      },
      /** @this {Element} */
      set(value) {
        if (read === Boolean) this.toggleAttribute(attribute, value === "" || Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}

/** @template {Core} Rust */
class PongElement extends HTMLElement {
  /** @type {Rust | undefined} */
  #core;
  /** @type {Promise<void>} */
  #ready;
  /** @type {Record<string, string>} */
  #strings = {};
  #stringsProblem = "";
  /** @type {string[]} */
  #ownProblems = [];
  /** @type {keyof typeof FAILURES | undefined} */
  #failure;
  #playable = false;
  #styles;
  #shadow = this.attachShadow({ mode: "open" });
  #problems = document.createElement("p");
  /** While it is in a page. @type {{ root: HTMLElement, leaving: AbortController } | undefined} */
  #place;

  /**
   * @param {(exports: CoreExports, emit: Emit) => Rust} create
   * @param {string} styles
   */
  constructor(create, styles) {
    super();
    this.#styles = includeStyles("styles/element/host.css") + styles;
    this.#problems.setAttribute("role", "alert");
    this.#problems.setAttribute("part", "problem");
    this.#shadow.append(this.#problems);
    this.#ready = this.#load(create);
    // The element says what went wrong; only a page that awaits `ready` needs the rejection.
    this.#ready.catch(() => {});
  }

  connectedCallback() {
    // A page may set properties before the element is defined, which hides their accessors.
    for (const [name, value] of Object.entries(this)) {
      if (name in Object.getPrototypeOf(this) && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    const view = /** @type {typeof window | null} */ (this.ownerDocument.defaultView);
    if (!this.isConnected || this.#place || !view || !isSupported()) return;
    this.#shadow.adoptedStyleSheets = [sheetFor(view, this.#styles)];
    if (this.#failure) return;
    const place = { root: document.createElement("div"), leaving: new AbortController() };
    this.#place = place;
    this.#problems.before(place.root);
    const text = keepTextLive(place.root);
    place.leaving.signal.addEventListener("abort", () => text.disconnect(), { once: true });
    stayUnderHeader(this, place.root, place.leaving.signal);
    this.#core?.mount(place.root);
    this[MOUNTED](place.root, place.leaving.signal);
  }

  disconnectedCallback() {
    this.#core?.unmount();
    this.#place?.leaving.abort();
    this.#place?.root.remove();
    this.#place = undefined;
  }

  /** @param {string} name @param {string | null} _ @param {string | null} value */
  attributeChangedCallback(name, _, value) {
    if (name === "strings") this.strings = value;
    else this[CONFIGURE]();
  }

  get ready() {
    return this.#ready;
  }

  get state() {
    return this.#core?.state() ?? null;
  }

  /** @returns {Record<string, string>} */
  get strings() {
    return this.#strings;
  }

  /** @param {Record<string, string> | string | null | undefined} strings An object, or its JSON. */
  set strings(strings) {
    try {
      const texts = (typeof strings === "string" ? JSON.parse(strings.trim() || "{}") : strings) ?? {};
      if (typeof texts !== "object") throw new TypeError();
      [this.#strings, this.#stringsProblem] = [{ ...texts }, ""];
    } catch {
      this.#stringsProblem = `strings cannot be “${String(strings).slice(0, 60)}”. Allowed: an object, or JSON.stringify of one.`;
    }
    this[CONFIGURE]();
  }

  /**
   * The element has a new root, perhaps with nothing in it yet. The signal says when it goes.
   * @type {(root: HTMLElement, leaving: AbortSignal) => void}
   */
  [MOUNTED]() {}

  /**
   * Applies the attributes and `strings`, and shows what is wrong with them.
   * @param {string[]} ownProblems A subclass's lines, which stay until it gives others.
   */
  [CONFIGURE](ownProblems = this.#ownProblems) {
    this.#ownProblems = ownProblems;
    const texts = Object.fromEntries(Object.entries(this.#strings).filter(([name]) => !(name in FAILURES)));
    const lines = this.#failure
      ? [this.#strings[this.#failure] ?? FAILURES[this.#failure]]
      : [this.#core?.configure(this, texts), this.#stringsProblem, ...ownProblems];
    const problems = lines.filter(Boolean).join("\n");
    if (this.#problems.textContent !== problems) this.#problems.textContent = problems;
  }

  /**
   * Resolves to what `action` gives, once the page shows what it did.
   * @template T
   * @param {(core: Rust) => T} action
   */
  async [RUN](action) {
    // Calls made while loading wait their turn; later ones act at once.
    if (!this.#playable) await this.#ready;
    const core = /** @type {Rust} */ (this.#core);
    const result = action(core);
    await new Promise((done) => core.whenRendered(done));
    return result;
  }

  /** @param {(exports: CoreExports, emit: Emit) => Rust} create */
  async #load(create) {
    try {
      const exports = await inTurn(() => (isSupported() ? loadCore() : Promise.reject(new Error(FAILURES.oldBrowser))));
      await inTurn(() => this.#start(create(exports, emitter(new WeakRef(this)))));
      this.#playable = true;
    } catch (error) {
      this.#failure = causeOfFailure();
      this.disconnectedCallback();
      this[CONFIGURE]();
      throw error;
    }
  }

  /**
   * Resolves once it is drawn, or Yew would draw several waiting elements in one long task.
   * @param {Rust} core
   */
  async #start(core) {
    const place = this.#place;
    this.#core = core;
    this[CONFIGURE]();
    // The first element also pays for compiling, which is too much for one task.
    await nextTask();
    // One that has been given a place meanwhile is mounted already.
    if (place && place === this.#place) core.mount(place.root);
    await new Promise((done) => core.whenRendered(done));
  }
}
