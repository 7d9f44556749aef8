// Installs the service worker, once the arcade has the files that it needs.

async function registerWorker() {
  const scope = new URL("./", location.href).href;
  const script = `${scope}pong-worker.js`;
  // Under another name, the page shares its folder with an index.html that is not the arcade.
  if (!/\/(index\.html)?$/.test(location.pathname)) return;
  const existing = await navigator.serviceWorker.getRegistration(scope);
  const worker = existing?.installing ?? existing?.waiting ?? existing?.active;
  // A folder has one worker, and registering would replace the site's own.
  if (existing?.scope === scope && worker && worker.scriptURL !== script) return;
  await navigator.serviceWorker.register(script);
}

// Browsers refuse on plain HTTP, from disk and in some private windows. The arcade then needs the network.
addEventListener("arcade-loaded", () => registerWorker().catch(() => {}), { once: true });
