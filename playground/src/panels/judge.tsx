// The scene as a judge's input, which can be pasted over, and the output that the judge expects.
import type { VNode } from "preact";
import { useId, useMemo, useState } from "preact/hooks";

import { Section } from "../controls/section";
import { type Problem, readInput, writeInput } from "../judge/inputs";
import { judgesOutput } from "../judge/output";
import type { Scene } from "../scene/scene";
import { answer } from "../state/answer";
import { openScene } from "../state/opening";
import { messageOf, sentence } from "../words";

function Output({ problem }: { problem: Problem }): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>Output</label>
      <output id={id} aria-live="off">
        {answer.value && judgesOutput(problem, answer.value.outcome)}
      </output>
    </div>
  );
}

export function JudgePanel({ problem, scene }: { problem: Problem; scene: Scene }): VNode {
  const id = useId();
  const written = useMemo(() => writeInput(scene), [scene]);
  const [edit, setEdit] = useState<{ over: Scene; text: string; fault?: string }>();
  const typed = edit?.over === scene ? edit : undefined;
  const solve = (text: string): void => {
    try {
      openScene(readInput(problem, text));
    } catch (error) {
      setEdit({ over: scene, text, fault: sentence(messageOf(error)) });
    }
  };
  const take = (text: string, { inputType }: InputEvent): void => {
    if (inputType === "insertFromPaste") solve(text);
    else setEdit({ over: scene, text });
  };
  return (
    <Section title="The judge’s problem">
      <div class="fields">
        <label for={id}>Input: paste your own over it</label>
        <textarea
          id={id}
          rows={7}
          wrap="off"
          spellcheck={false}
          value={typed?.text ?? written}
          aria-invalid={typed?.fault !== undefined}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => take(event.currentTarget.value, event)}
        />
        {typed?.fault && (
          <p class="remark fault" role="alert">
            {typed.fault}
          </p>
        )}
        {typed && (
          <button type="button" class="primary" onClick={() => solve(typed.text)}>
            Solve
          </button>
        )}
        {!typed && <Output problem={problem} />}
      </div>
    </Section>
  );
}
