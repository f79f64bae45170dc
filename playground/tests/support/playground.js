// The page as a user sees it. A test fails on anything in the console, and on any other host.
import { test as base, expect } from "@playwright/test";

import { fragmentOf } from "./scenes.js";

export class Playground {
  constructor(page) {
    this.page = page;
    this.map = page.getByRole("application", { name: "Map" });
    this.result = page.getByRole("status", { name: "Result" });
    this.notice = page.getByRole("status", { name: "Notice" });
    this.trouble = page.getByRole("alert", { name: "Trouble" });
    this.position = page.locator(".position");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(name) {
    return this.page.getByRole("radio", { name, exact: true });
  }

  slider(name) {
    return this.page.getByRole("slider", { name });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  /** With a scene, by way of a link. */
  async open(scene) {
    await this.page.goto(scene ? `./#${fragmentOf(scene)}` : "./");
    await this.page.waitForURL((url) => url.hash === "");
    await this.settled();
  }

  async example(title) {
    if (this.page.url() === "about:blank") await this.open();
    await this.page.getByRole("navigation").getByRole("button", { name: title }).click();
    await this.settled();
  }

  async settled() {
    await this.page.waitForFunction(() => document.querySelector(".result[aria-busy=false]"));
  }

  async saved() {
    await this.page.locator("[data-unsaved='0']").waitFor({ state: "attached" });
  }

  /** The headline, the reasons and the figures, but for the time. */
  async answer() {
    await this.settled();
    return this.result.evaluate((result) => {
      const texts = (selector) =>
        [...result.querySelectorAll(selector)].map((each) => each.textContent);
      const numbers = texts("dd").map((text) => Number(text.replaceAll(",", "")));
      const figures = texts("dt").flatMap((name, i) =>
        name === "Time" ? [] : [[name, numbers[i]]],
      );
      return { headline: texts("h2")[0], reasons: texts("p"), ...Object.fromEntries(figures) };
    });
  }

  async cost() {
    return (await this.answer()).Cost;
  }

  /** Where a cell is on the screen, while the whole map of that shape is in view. */
  async locator(shape) {
    const { x, y, width, height } = await this.map.evaluate((stage) => {
      const { x, y, width, height } = stage.querySelector("#map-area path").getBBox();
      const { left, top } = stage.getBoundingClientRect();
      return { x: x + left, y: y + top, width, height };
    });
    return ([row, col]) => ({
      x: x + ((col + 0.5) * width) / shape[1],
      y: y + ((row + 0.5) * height) / shape[0],
    });
  }

  /** Presses on the first cell, and lets go on the last. */
  async drag(shape, ...cells) {
    const [first, ...rest] = cells.map(await this.locator(shape));
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async middleOf(selector) {
    const { x, y, width, height } = await this.map.locator(selector).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The red, green and blue of the ground. */
  async colourAt(shape, cell) {
    return this.map
      .locator("canvas")
      .first()
      .evaluate(
        (canvas, { x, y }) => {
          const { left, top } = canvas.getBoundingClientRect();
          const context = new OffscreenCanvas(1, 1).getContext("2d");
          context.drawImage(canvas, Math.round(left - x), Math.round(top - y));
          return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
        },
        (await this.locator(shape))(cell),
      );
  }

  /** Gives what the page says of the file. */
  async pick(name, content, mimeType = "text/plain") {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button("Open").click();
    await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(content) });
    return this.verdictOn(name);
  }

  async verdictOn(name) {
    const verdict = this.page.locator(".notice", { hasText: name, hasNotText: "Opening" });
    return verdict
      .locator("p")
      .first()
      .waitFor()
      .then(() => verdict.locator("p").allTextContents());
  }

  async download(button) {
    const started = this.page.waitForEvent("download");
    await this.button(button).click();
    return (await started).path();
  }
}

/** Gives a list that grows by each line of the console, and by each request to another host. */
export function complaintsOf(context, baseURL) {
  const complaints = [];
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("console", (line) => complaints.push(line.text()));
  context.on("request", (request) => {
    const isOwn = request.url().startsWith(baseURL) || /^(blob|data):/.test(request.url());
    if (!isOwn) complaints.push(request.url());
  });
  return complaints;
}

export const test = base.extend({
  app: async ({ context, page, baseURL }, use) => {
    const complaints = complaintsOf(context, baseURL);
    await use(new Playground(page));
    expect(complaints).toEqual([]);
  },
});

export { expect };
