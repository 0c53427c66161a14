// @ts-check
// Plays to a hold and comes back to it, with scripts on and off. Usage: node return.js CHROMIUM ADDRESS
// It prints "held", and goes on when a line says that the server has been killed and started again.
import assert from "node:assert/strict";
import { once } from "node:events";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const [executablePath, address] = process.argv.slice(2);

/**
 * Waits for some words.
 * @param {Page} page
 * @param {string} words
 */
const sees = (page, words) => page.locator("main").getByText(words).first().waitFor();

/**
 * Reads the clock, the held call and the digest of the step and state that a form is bound to.
 * @param {Page} page
 */
async function standing(page) {
  return [await page.locator(".clock").innerText(), await page.locator("#deed").innerText(), await page.locator("[name=at]").first().inputValue()];
}

const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
try {
  const visitors = [];
  for (const javaScriptEnabled of [true, false]) {
    const first = await browser.newContext({ javaScriptEnabled });
    const page = await first.newPage();
    await page.goto(address);
    for (const [line, words] of [["use pay amount=7", "The till rings up 7."], ["use pay amount=500", "That is over a hundred."]]) {
      await page.locator("#line").fill(line);
      await page.keyboard.press("Enter");
      await sees(page, words);
    }
    const left = await standing(page);
    const storageState = await first.storageState();
    await first.close();

    // A new context has the cookie, and no connection or page from before.
    const comeBack = async () => {
      const tab = await (await browser.newContext({ javaScriptEnabled, storageState })).newPage();
      await tab.goto(address);
      assert.deepEqual(await standing(tab), left);
      await sees(tab, "The till rings up 7.");
      return tab;
    };
    visitors.push({ comeBack, leftOpen: await comeBack() });
  }

  console.log("held");
  await once(process.stdin, "data");

  for (const { comeBack, leftOpen } of visitors) {
    await comeBack();
    await leftOpen.waitForTimeout(750); // a new page takes no signature at once
    await leftOpen.locator(".sign").press("Enter");
    await sees(leftOpen, "The till rings up 500.");
  }
} finally {
  await browser.close();
}
