// Spares a test the arcade's start-up: it meets only the live page, and only the files that it serves.
(() => {
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");

  const probe = Reflect.get(window, "probe");
  const { rendered } = probe;
  probe.rendered = async () => {
    while (document.getElementById("prerendered")) await new Promise((resolve) => probe.setTimeout(resolve, 5));
    await rendered();
  };
})();
