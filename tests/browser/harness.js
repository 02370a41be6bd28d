// One server and one Chromium for a file of tests, and a fresh page for each test.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

const UPCARD = path.resolve(process.env.UPCARD ?? "build/upcard");
const TIMEOUT = 60_000; // Only against a hang: no test judges speed.
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

export const folder = mkdtempSync(path.join(tmpdir(), "upcard-page-"));
let server, browser, address;

export function upcard(...args) {
  return execFileSync(UPCARD, args, { cwd: folder, encoding: "utf8" });
}

function findChromium() {
  const onPath = process.env.PATH.split(path.delimiter).map((dir) => path.join(dir, "chromium"));
  return (
    process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("chromium is not on the path")
  );
}

before(async () => {
  upcard("gin", "match", "simple", "baseline", "--games", "2", "--log", "games.log");
  const args = ["serve", "--saves", "games", "--log", "games.log"];
  server = spawn(UPCARD, args, { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
  for await (address of createInterface(server.stdout)) break;
  assert.ok(address, "the server printed no address");
  browser = await chromium.launch({ executablePath: findChromium(), args: QUIET });
});

after(async () => {
  await browser?.close();
  if (server?.kill()) await once(server, "exit");
  rmSync(folder, { recursive: true });
});

/** Fails on any error in the page's script, and on any request that leaves the server. */
export function pageTest(name, options, body) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const troubles = [];
    page.setDefaultTimeout(TIMEOUT);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || troubles.push(request.url()),
    );
    try {
      await body(page, address);
    } finally {
      await context.close();
      assert.deepEqual(troubles, []);
    }
  });
}

/** Opens a game as the page's dialogs do. */
export async function openGame(page, form) {
  const game = await (await page.request.post(`${address}api/games`, { data: form })).json();
  await page.goto(`${address}#${game.kind}/${game.id}`);
  await page.locator(".card").first().waitFor();
  // The cards are spaced again in the first frame, once the table has its size.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const sees = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();
export const marked = (page, mark) =>
  page
    .locator(`.card.${mark}`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.card).sort());

/** A point near a card's top left corner, which no other card covers. */
export function cornerOf(page, selector) {
  return page.evaluate((wanted) => {
    const box = document.querySelector(wanted).getBoundingClientRect();
    return [box.x + box.width * 0.15, box.y + box.width * 0.1];
  }, selector);
}

export const card = (name) => `[data-card="${name}"]`;
export const slot = (letter) => `[data-place="${letter}"]`;
export const click = async (page, selector) =>
  page.mouse.click(...(await cornerOf(page, selector)));

export async function drag(page, from, to) {
  await page.mouse.move(...(await cornerOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await cornerOf(page, to)), { steps: 2 });
  await page.mouse.up();
}
