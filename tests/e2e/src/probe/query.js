// Finds and reads elements as a person would, seeing through shadow roots.
(() => {
  const CONTROLS = "a[href], button, input, select, summary, textarea, [role], [tabindex]";
  const probe = Reflect.get(window, "probe");

  /**
   * @param {string} selector
   * @param {Document | Element | ShadowRoot} root
   * @returns {Element[]}
   */
  function all(selector, root = document) {
    const hosts = [root, ...root.querySelectorAll("*")];
    const inner = hosts.flatMap((host) => ("shadowRoot" in host && host.shadowRoot ? all(selector, host.shadowRoot) : []));
    return [...root.querySelectorAll(selector), ...inner];
  }

  /** @param {Element} element */
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });

  /**
   * @param {Node} node
   * @param {string} [omit] A selector for parts to leave out.
   * @returns {string}
   */
  function rawText(node, omit) {
    if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
    const { display } = getComputedStyle(node);
    if ((display !== "contents" && !shown(node)) || (omit && node.matches(omit))) return "";
    const slotted = node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : undefined;
    const inner = [...(slotted ?? (node.shadowRoot ?? node).childNodes)].map((child) => rawText(child, omit)).join("");
    return display === "inline" ? inner : ` ${inner} `;
  }

  /** @param {Node} node @param {string} [omit] */
  const text = (node, omit) => rawText(node, omit).replace(/\s+/g, " ").trim();

  /** The common cases of an accessible name, to search by. @param {Element} element */
  function name(element) {
    const root = /** @type {Document} */ (element.getRootNode());
    const ids = element.getAttribute("aria-labelledby")?.split(" ");
    if (ids) return ids.map((id) => root.getElementById(id)?.textContent?.trim()).join(" ");
    const label = /** @type {HTMLInputElement} */ (element).labels?.[0];
    return element.getAttribute("aria-label") ?? text(label ?? element, "[aria-hidden=true], select, output");
  }

  /** @param {string} selector @param {Element} [root] */
  function usable(selector, root) {
    const modal = all("dialog:modal").at(-1);
    return all(selector, root ?? modal).filter((each) => shown(each) && !each.closest("[inert]"));
  }

  function focused() {
    let element = document.activeElement;
    while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  }

  /** Where a pointer can press an element, or else why it cannot. @param {Element} element */
  async function reach(element) {
    element.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const middle = () => {
      const box = element.getBoundingClientRect();
      return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    const { x, y } = middle();
    await probe.frames(1);
    if (x !== middle().x || y !== middle().y) return "it is moving";
    const hit = /** @type {Document} */ (element.getRootNode()).elementFromPoint(x, y);
    const reached = element.contains(hit) || hit?.closest("label")?.control === element;
    return reached ? { x, y } : `it is under ${hit?.outerHTML.slice(0, 200)}`;
  }

  /** The words in buttons, labels and tables that break across lines. */
  function brokenWords() {
    const nodes = all(":is(button, summary, label, th, td), :is(button, label) *")
      .filter(shown)
      .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text));
    return nodes.flatMap((node) =>
      [...node.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return [...range.getClientRects()].filter(({ width }) => width > 0).length > 1 ? [word] : [];
      }),
    );
  }

  Object.assign(probe, {
    all,
    brokenWords,
    text,
    focused,
    reach,
    names: () => usable(CONTROLS).map(name),
    /** @param {string} wanted @param {string} selector @param {Element} [root] */
    named: (wanted, selector = CONTROLS, root) => usable(selector, root).find((each) => name(each) === wanted),
  });
})();
