// Starts the page. Everything else happens in Rust.
import init, { announce_release, start } from "./nonet.js";

try {
  await init();
  start(new URL("worker.js", import.meta.url).href);
} catch (error) {
  const message = document.createElement("p");
  message.className = "fatal";
  message.textContent = `Nonet could not start. It needs a browser with WebAssembly SIMD. (${error})`;
  document.body.replaceChildren(message);
  throw error;
}

try {
  const { serviceWorker } = navigator;
  let controlled = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) announce_release();
    controlled = true;
  });
  const registration = await serviceWorker.register("service-worker.js");
  // A tab that stays open for weeks never navigates, which is when a browser looks for a release.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
} catch {
  // Plain HTTP and some private windows have no service workers. The game then needs the network to load.
}
