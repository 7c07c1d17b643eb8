// The programs that the tests drive: Chromium, and the terminal's `nonet`.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

export function launchChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--no-first-run", ...quiet] });
}

export const NONET = process.env.NONET ?? fileURLToPath(new URL("../../../../target/debug/nonet", import.meta.url));

/** @param {string[]} words */
export function nonet(...words) {
  return execFileSync(NONET, words, { encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] }).trim();
}
