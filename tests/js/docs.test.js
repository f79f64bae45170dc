// Runs the ```js blocks of each page as one program. A line that ends in `// => X` must give X.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";

const pages = ["README.md", "js/README.md", "docs/javascript.md"];

for (const [i, page] of pages.entries()) {
  test(page, async () => {
    const text = readFileSync(`${process.env.GRIDROUTE_CHECKOUT}/${page}`, "utf8");
    const code = Array.from(text.matchAll(/^```js\n([^]*?)^```$/gm), (block) => block[1]).join("");
    const program = code.replace(/^(.*); +\/\/ => (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.notEqual(program, code);
    writeFileSync(`page_${i}.js`, `import assert from "node:assert/strict";\n${program}`);
    await import(`./page_${i}.js`);
  });
}
