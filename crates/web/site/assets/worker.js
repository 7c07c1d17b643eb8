// Runs the engine off the page's thread: one text in, one text out.
import init, { work } from "./nonet.js";

const ready = init();

addEventListener("message", (event) => {
  // A rejected promise would not reach the page, which would wait for ever. A reported error does.
  ready.then(() => postMessage(work(event.data))).catch((error) => reportError(error));
});
