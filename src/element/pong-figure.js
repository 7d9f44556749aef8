/* global PongElement, reflect, keyword, number, RUN, CONFIGURE, MOUNTED, includeStyles */

/**
 * The Rust half of one figure (`src/element/figure.rs`).
 * @typedef {Core & { contacts(): object[], rewind(): void, svg(): string }} FigureEmbed
 */

/** @extends {PongElement<FigureEmbed>} */
class PongFigure extends PongElement {
  /** @type {FigureEmbed | undefined} */
  #embed;
  /** Holds the steps until the figure's own slots, which come before these, take them. */
  #waitingSteps = document.createElement("section");

  constructor() {
    super(({ FigureEmbed }) => (this.#embed = new FigureEmbed()), includeStyles("styles/element/figure.css"));
    this.shadowRoot?.append(this.#waitingSteps);
    this.ready.catch(() => this.#showFallback());
  }

  /** @type {PongElement<FigureEmbed>["attributeChangedCallback"]} */
  attributeChangedCallback(name, old, value) {
    super.attributeChangedCallback(name, old, value);
    // The same value changes no plan, but the reader may have moved on from it.
    if (name === "at") this.#embed?.rewind();
  }

  get contacts() {
    return this.#embed?.contacts() ?? null;
  }

  svg() {
    return this[RUN]((embed) => embed.svg());
  }

  /** @type {PongElement<FigureEmbed>[typeof MOUNTED]} */
  [MOUNTED](_, leaving) {
    // The parser, or a framework, adds the children after the element.
    const changes = new MutationObserver(() => this.#readChildren());
    changes.observe(this, { childList: true, subtree: true, attributeFilter: ["at", "alt", "aria-label"] });
    leaving.addEventListener("abort", () => changes.disconnect(), { once: true });
    this.#readChildren();
  }

  #steps() {
    return [...this.querySelectorAll(":scope > pong-step")];
  }

  #readChildren() {
    const slots = this.#steps().map((step, index) => {
      step.slot = `step-${index}`;
      return Object.assign(document.createElement("slot"), { name: step.slot });
    });
    this.#waitingSteps.replaceChildren(...slots);
    // An element with no role may have no name.
    if (this.hasAttribute("aria-label") && !this.hasAttribute("role")) this.setAttribute("role", "figure");
    this[CONFIGURE]();
  }

  #showFallback() {
    for (const step of this.#steps()) step.removeAttribute("slot");
    this.#waitingSteps.replaceWith(document.createElement("slot"));
  }
}

reflect(PongFigure, {
  rules: keyword("classic"),
  "ball-speed": number(1),
  "paddle-size": number(1),
  seed: number(0),
  ball: String,
  paddles: String,
  score: String,
  left: keyword("still"),
  right: keyword("still"),
  ticks: number(null),
  at: number(null),
  show: String,
  controls: String,
  autoplay: Boolean,
  loop: Boolean,
  pace: number(1),
  sweep: keyword("on"),
  correction: keyword("on"),
  "max-angle": number(50),
  "dead-zone": number(0.05),
  replay: String,
  from: number(0),
  to: number(null),
});

customElements.define("pong-figure", PongFigure);
