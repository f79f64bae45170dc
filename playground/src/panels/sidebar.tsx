import type { VNode } from "preact";

import { examples } from "../examples/examples";
import { problemOf } from "../judge/inputs";
import { unsaved } from "../keep/storage";
import { present } from "../state/work";
import { JudgePanel } from "./judge";
import { Result } from "./result";
import { RulePanel } from "./rule";
import { SelectionPanel } from "./selection";

function About(): VNode {
  const scene = present.value;
  const problem = problemOf(scene);
  return (
    <>
      <p class="about">
        {examples.find(({ title }) => title === scene.title)?.about ?? scene.title}
      </p>
      {problem && <JudgePanel problem={problem} scene={scene} />}
    </>
  );
}

function Footer(): VNode {
  return (
    <p class="footer" data-unsaved={unsaved}>
      Everything runs in your browser, and your work stays there.{" "}
      <a href="./licenses.txt">Licences</a>
    </p>
  );
}

export function Sidebar(): VNode {
  return (
    <aside aria-label="Answer and rule">
      <Result />
      <About />
      <RulePanel />
      <SelectionPanel />
      <Footer />
    </aside>
  );
}
