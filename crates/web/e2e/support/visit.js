// Gives each test a host and a fresh browser profile, and fails it if the page misbehaves on the side.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startHost } from "./host.js";
import { DESKTOP, Player, PUZZLE } from "./player.js";
import { launchChromium } from "./programs.js";

/** @type {ReturnType<typeof launchChromium> | undefined} */
let browser;
after(async () => (await browser)?.close());

/**
 * @typedef {object} Visit
 * @property {Awaited<ReturnType<typeof startHost>>} host
 * @property {import("playwright-core").BrowserContext} context
 * @property {(fragment?: string) => Promise<Player>} open opens a tab, by default on PUZZLE, and waits for its board
 */

/**
 * @param {string} name
 * @param {(visit: Visit) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function visit(name, body, options = DESKTOP) {
  test(name, { timeout: 120_000 }, async () => {
    browser ??= launchChromium();
    const context = await (await browser).newContext({ reducedMotion: "reduce", ...options });
    context.setDefaultTimeout(20_000);
    const host = await startHost();
    /** @type {string[]} */
    const faults = [];
    context.on("weberror", (error) => faults.push(`uncaught: ${error.error()}`));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:/, "")
          .startsWith(host.url)
      )
        faults.push(`asked for ${request.url()}`);
    });
    const open = async (fragment = `#puzzle=${PUZZLE}`) => {
      const page = await context.newPage();
      await page.goto(host.url + fragment);
      return new Player(page).ready();
    };
    try {
      await body({ host, context, open });
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
      host.stop();
    }
  });
}
