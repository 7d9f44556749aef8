/* global loadCore, FAILURES, isSupported, causeOfFailure, keepTextLive */
// Starts the arcade, or says why it cannot.

async function startArcade() {
  try {
    if (!isSupported()) throw new Error(FAILURES.oldBrowser);
    keepTextLive(document.body);
    const { render } = await loadCore();
    // A prerendered home screen cancels this, and calls `render` when it is ready to be replaced.
    if (dispatchEvent(new CustomEvent("arcade-loaded", { detail: render, cancelable: true }))) render();
  } catch {
    const line = Object.assign(document.createElement("p"), { className: "failure" });
    line.setAttribute("role", "alert");
    line.textContent = FAILURES[causeOfFailure()];
    document.body.replaceChildren(line);
  }
}

startArcade();
