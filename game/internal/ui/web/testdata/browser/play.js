// @ts-check
// Plays the till by keyboard alone, with scripts on and off. Usage: node play.js CHROMIUM ADDRESS
import assert from "node:assert/strict";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const [executablePath, address] = process.argv.slice(2);

/**
 * Tabs on to a control.
 * @param {Page} page
 * @param {string} selector
 */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 80; presses++) {
    if (await page.locator(`${selector}:focus`).count()) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${selector}`);
}

/**
 * Presses Enter, and waits for some words.
 * @param {Page} page
 * @param {string} words
 */
async function enter(page, words) {
  await page.keyboard.press("Enter");
  await page.locator("main").getByText(words).first().waitFor();
}

/**
 * Fails on anything that axe-core finds, in the light or the dark.
 * @param {Page} page
 */
async function audit(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    const { violations } = /** @type {axe.AxeResults} */ (await page.evaluate("axe.run()"));
    assert.deepEqual(violations.map((v) => `${v.id}: ${v.nodes.map((n) => n.html).join(" ")}`), [], `${page.url()} in the ${colorScheme}`);
  }
}

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  for (const scripts of [true, false]) {
    const context = await browser.newContext({ javaScriptEnabled: scripts, viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
    const page = await context.newPage();
    /** @type {string[]} */
    const complaints = [];
    let loads = 0;
    page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("dialog", (dialog) => complaints.push(`the story ran a script: ${dialog.message()}`));
    page.on("request", (request) => request.isNavigationRequest() && loads++);

    await page.goto(address);
    if (scripts) await audit(page);
    await tabTo(page, "#line");
    await page.keyboard.type("use pay amount=500");
    if (scripts) await page.locator("#preview").getByText("amount 500").waitFor();
    await enter(page, "That is over a hundred.");
    await page.locator("#new:focus").waitFor({ state: "attached" });
    if (scripts) await audit(page);

    await tabTo(page, "summary");
    await page.keyboard.press("Enter");
    await tabTo(page, "[name=arg-amount]");
    await page.keyboard.type("400");
    await enter(page, "is now 400");

    await tabTo(page, ".sign");
    if (scripts) await page.waitForTimeout(750); // a new page takes no signature at once
    await enter(page, "The till rings up 400.");
    assert.equal(loads === 1, scripts, `there were ${loads} loads`);

    await page.reload();
    await page.getByText("The till rings up 400.").waitFor();
    for (const path of scripts ? ["/notebook", "/tables", "/games"] : []) {
      await page.goto(address + path);
      await audit(page);
    }
    assert.deepEqual(complaints, []);
    await context.close();
  }
} finally {
  await browser.close();
}
