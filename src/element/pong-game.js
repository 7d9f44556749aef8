/* global loadCore */

/**
 * The Rust half of one element (`src/element/mod.rs`).
 * @typedef {object} Embed
 * @property {(element: Element, strings: object) => string} configure
 * @property {(root: HTMLElement) => void} mount
 * @property {(done: (value?: undefined) => void) => void} whenRendered
 * @property {() => void} unmount
 * @property {() => object} state
 * @property {() => void} serve
 * @property {() => void} pause
 * @property {() => void} resume
 * @property {() => void} reset
 * @property {(position: unknown) => void} load
 * @property {(ticks: unknown, directions: unknown) => void} step
 */

const BLOCKED =
  "This game needs WebAssembly, which this page or browser has blocked.";

// The grid lets the game have a natural width in a shrink-to-fit parent, yet never overflow a narrow one.
// Until the game renders, the empty root holds the space that the documented snippet reserved.
const STYLES = `
:host { display: block; flex: auto; place-self: stretch }
:host([hidden]) { display: none }
:host > div { display: grid; grid-template-columns: minmax(0, 1fr) }
:host > div:empty {
  --chrome: var(--pong-chrome, max(272px, 17rem));
  width: 100%; aspect-ratio: 5 / 3; padding-bottom: var(--chrome); max-height: calc(100svh - var(--chrome))
}
:host([rules]:not([rules*=classic i])) > div:empty { aspect-ratio: 4 / 3 }
:host([orientation*=upright i]) > div:empty { aspect-ratio: 3 / 5 }
:host([orientation*=upright i][rules]:not([rules*=classic i])) > div:empty { aspect-ratio: 3 / 4 }
:host dialog { width: 100%; max-width: none; height: 100%; max-height: none; margin: 0; padding: 0; border: 0; overscroll-behavior: contain }
:host > p { margin: 0 0 8px; padding: 8px 12px; border: 2px solid #d4372c; border-radius: 8px; white-space: pre-line; overflow-wrap: anywhere }
:host > p:empty { display: none }`;

/**
 * The wasm keeps this function, so it must not keep the element alive.
 * @param {WeakRef<Element>} element
 * @returns {(name: string, detail: object) => void}
 */
function emitter(element) {
  // Deferred until the game has returned, so a listener may call any method.
  return (name, detail) =>
    queueMicrotask(() =>
      element
        .deref()
        ?.dispatchEvent(
          new CustomEvent(name, { detail, bubbles: true, composed: true }),
        ),
    );
}

/**
 * Resolves once the page shows the game as it now stands.
 * @param {Embed} embed
 * @returns {Promise<void>}
 */
function rendered(embed) {
  return new Promise((done) => embed.whenRendered(done));
}

function definePongGame() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  class PongGame extends HTMLElement {
    static observedAttributes = [
      "rules",
      "left",
      "right",
      "win-score",
      "ball-speed",
      "paddle-size",
      "seed",
      "left-name",
      "right-name",
      "orientation",
    ];

    /** @type {Embed | undefined} */
    #embed;
    /** @type {Promise<void>} */
    #ready;
    /** @type {Record<string, string>} */
    #strings = {};
    #blocked = false;
    #playable = false;
    #shadow = this.attachShadow({ mode: "open" });
    #problems = document.createElement("p");
    /** @type {HTMLElement | undefined} */
    #root;

    constructor() {
      super();
      this.#problems.setAttribute("role", "alert");
      this.#problems.setAttribute("part", "problem");
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#shadow.append(this.#problems);
      this.#ready = this.#load();
      // The element says what went wrong; only a page that awaits `ready` needs the rejection.
      this.#ready.catch(() => {});

      // A page may set these before the element is defined, which hides their accessors.
      for (const name of ["strings", "orientation"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    connectedCallback() {
      if (!this.isConnected || this.#root || this.#blocked) return;
      this.#root = this.#shadow.appendChild(document.createElement("div"));
      this.#embed?.mount(this.#root);
    }

    disconnectedCallback() {
      this.#embed?.unmount();
      this.#root?.remove();
      this.#root = undefined;
    }

    attributeChangedCallback() {
      this.#configure();
    }

    get ready() {
      return this.#ready;
    }

    get state() {
      return this.#embed?.state() ?? null;
    }

    get orientation() {
      return this.getAttribute("orientation") ?? "sideways";
    }

    /** @param {string | null | undefined} orientation */
    set orientation(orientation) {
      this.setAttribute("orientation", orientation ?? "");
    }

    get strings() {
      return this.#strings;
    }

    /** @param {Record<string, string> | null | undefined} strings */
    set strings(strings) {
      this.#strings = { ...strings };
      this.#configure();
    }

    serve() {
      return this.#run((embed) => embed.serve());
    }

    pause() {
      return this.#run((embed) => embed.pause());
    }

    resume() {
      return this.#run((embed) => embed.resume());
    }

    reset() {
      return this.#run((embed) => embed.reset());
    }

    /** @param {unknown} [position] */
    load(position = {}) {
      return this.#run((embed) => embed.load(position));
    }

    /**
     * @param {unknown} [ticks]
     * @param {unknown} [directions]
     */
    step(ticks = 1, directions = {}) {
      return this.#run((embed) => embed.step(ticks, directions));
    }

    async #load() {
      try {
        const { Embed } = await loadCore();
        /** @type {Embed} */
        const embed = new Embed(emitter(new WeakRef(this)));
        this.#embed = embed;
        this.#configure();
        if (this.#root) embed.mount(this.#root);
        await rendered(embed);
        this.#playable = true;
      } catch (error) {
        this.#blocked = true;
        this.disconnectedCallback();
        this.#configure();
        throw error;
      }
    }

    #configure() {
      const { blocked = BLOCKED, ...strings } = this.#strings;
      const problems = this.#blocked
        ? blocked
        : (this.#embed?.configure(this, strings) ?? "");
      if (this.#problems.textContent !== problems) {
        this.#problems.textContent = problems;
      }
    }

    /** @param {(embed: Embed) => void} action */
    async #run(action) {
      // Calls made while loading wait their turn; later ones act at once.
      if (!this.#playable) await this.#ready;
      if (!this.#embed) return;
      action(this.#embed);
      await rendered(this.#embed);
    }
  }

  customElements.define("pong-game", PongGame);
}

// The packager's wrapper has already returned if the element is defined, or on a server.
definePongGame();
