// Runs the command, and the page's snippets, as a user would who has installed gridroute.
import { spawnSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { expect } from "@playwright/test";

export const inCheckout = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

const build = process.env.GRIDROUTE_BUILD;
const env = { ...process.env, PATH: `${build}:${process.env.PATH}`, PYTHONPATH: `${build}/python` };
const options = { env, encoding: "utf8", maxBuffer: Infinity };

export function command(words, input) {
  return spawnSync(`${build}/gridroute`, words.map(String), { ...options, input });
}

/** Makes a folder in which JavaScript can import the package. */
export function workspace(folder) {
  mkdirSync(`${folder}/node_modules`, { recursive: true });
  symlinkSync(inCheckout("build/js/package"), `${folder}/node_modules/gridroute`);
  return folder;
}

const interpreters = {
  Command: ["sh"],
  Python: [inCheckout("build/venv/bin/python"), "-"],
  JavaScript: [process.execPath, "--input-type=module"],
};
export const languages = Object.keys(interpreters);

export function runSnippet(language, code, cwd) {
  const [program, ...words] = interpreters[language];
  const { status, stdout, stderr } = spawnSync(program, words, { ...options, cwd, input: code });
  expect(stdout, `${code}\n${stderr}`).not.toBe("");
  expect(status, stderr).toBeLessThan(language === "Command" ? 2 : 1);
  return stdout;
}
