import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { chromium } from "playwright-core";

/** Opens the page, and gives what `work` makes of it. Anything in its console is a failure. */
export async function onPage(url, work) {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  try {
    const page = await browser.newPage();
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (line) => line.type() !== "debug" && complaints.push(line.text()));
    await page.goto(url, { timeout: 0 });
    const result = await work(page);
    assert.deepEqual(complaints, []);
    return result;
  } finally {
    await browser.close();
  }
}
