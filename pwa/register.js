// Installs the service worker, once the arcade has the files that it needs.

async function registerWorker() {
  const scope = new URL("./", location.href).href;
  const script = `${scope}pong-worker.js`;
  // Under another name, the page shares its folder with an index.html that is not the arcade.
  if (!/\/(index\.html)?$/.test(location.pathname)) return;
  // This page may have come from a worker that has since removed itself, and registering would revive it.
  if (navigator.serviceWorker.controller?.scriptURL === script) return;
  // A folder has one worker, and registering would replace the site's own.
  if ((await navigator.serviceWorker.getRegistration(scope))?.scope === scope) return;
  await navigator.serviceWorker.register(script);
}

// Browsers refuse on plain HTTP, from disk and in some private windows. The arcade then needs the network.
addEventListener("arcade-loaded", () => registerWorker().catch(() => {}), { once: true });
