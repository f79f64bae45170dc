import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Fault } from "../controls/fault";
import { examples } from "../examples/examples";
import { problemOf } from "../judge/inputs";
import { mishap, unsaved } from "../keep/storage";
import { extentOf, identityOf } from "../scene/scene";
import { present } from "../state/work";
import { JudgePanel } from "./judge";
import { NewMapPanel } from "./new_map";
import { Result } from "./result";
import { RulePanel } from "./rule";
import { SelectionPanel } from "./selection";

const identity = computed(() => identityOf(present.value));

const mishaps = {
  denied:
    "This browser does not let the page store your work, so a reload would lose it. Take away a link instead.",
  damaged: "Some of the work that this browser had stored is damaged, and could not be restored.",
};

function About(): VNode {
  const scene = present.value;
  const problem = problemOf(scene);
  return (
    <>
      <p class="about">
        {examples.find(({ title }) => title === scene.title)?.about ?? scene.title}
      </p>
      {problem && <JudgePanel problem={problem} scene={scene} />}
      {scene.title === "Blank" && <NewMapPanel shape={extentOf(scene)} />}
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
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    ref.current?.scrollTo(0, 0);
  }, [identity.value]);
  return (
    <aside ref={ref} aria-label="Answer and rule">
      <Result />
      {mishap.value && <Fault text={mishaps[mishap.value]} />}
      <About />
      <RulePanel />
      <SelectionPanel />
      <Footer />
    </aside>
  );
}
