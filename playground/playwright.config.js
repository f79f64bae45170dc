// The tests run on the built page, in a folder of a plain static host. See tests/check.
import { execFileSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const port = 4319;
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export const launchOptions = { executablePath, args: ["--disable-quic"] };

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/playground-tests",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // These limits only end a test that hangs.
  timeout: 600_000,
  expect: { timeout: 120_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/playground/`,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    launchOptions,
  },
  webServer: {
    command: `../build/venv/bin/python -m http.server ${port} --bind 127.0.0.1 --directory ../build`,
    stderr: "ignore",
    port,
    timeout: 600_000,
  },
});
