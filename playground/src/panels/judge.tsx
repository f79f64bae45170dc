// The scene as a judge's input, which can be pasted over, and the output that the judge expects.
import { computed } from "@preact/signals";
import type { TargetedClipboardEvent, VNode } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { CopyButton } from "../controls/buttons";
import { Fault } from "../controls/fault";
import { Section } from "../controls/section";
import { judgesReach, type Problem, readInput, writeInput } from "../judge/inputs";
import { judgesOutput } from "../judge/output";
import type { Scene } from "../scene/scene";
import { answer, isSearching } from "../state/answer";
import { openScene } from "../state/opening";
import { choose, settings } from "../state/settings";
import { draft } from "../state/work";
import { counted, messageOf, sentence } from "../words";

/** A browser takes seconds to lay out the largest inputs. */
const mostShown = 20_000;

const typedInput = computed(() => settings.value.typedInput);

function abridged(text: string): string {
  if (text.length <= mostShown) return text;
  const end = text.lastIndexOf("\n", mostShown) + 1;
  return `${text.slice(0, end)}… and ${counted(text.slice(end).trimEnd().split("\n").length, "more line")}`;
}

interface Props {
  problem: Problem;
  scene: Scene;
}

function Output({ problem, scene }: Props): VNode {
  const id = useId();
  const isCurrent = !isSearching.value || draft.value !== undefined;
  const hasOtherReach = scene.kind === "climb" && scene.reach !== judgesReach;
  return (
    <div class="field">
      <label for={id}>{hasOtherReach ? `With reach ${scene.reach}` : "Output"}</label>
      <output id={id} aria-live="off">
        {isCurrent && answer.value && judgesOutput(problem, answer.value.outcome)}
      </output>
    </div>
  );
}

export function JudgePanel({ problem, scene }: Props): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const written = useMemo(() => writeInput(scene), [scene]);
  const [fault, setFault] = useState<string>();
  const type = (text: string | undefined, error?: unknown): void => {
    choose({ typedInput: text });
    setFault(error === undefined ? undefined : sentence(messageOf(error)));
  };
  const solve = (text: string): void => {
    try {
      openScene(readInput(problem, text));
    } catch (error) {
      type(text.length > mostShown ? undefined : text, error);
    }
  };
  const paste = (event: TargetedClipboardEvent<HTMLTextAreaElement>): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget;
    if (selectionEnd - selectionStart < value.length) return;
    event.preventDefault();
    solve(event.clipboardData?.getData("text") ?? "");
  };
  // What was typed goes when another scene comes, and the next paste replaces all of the new input.
  useLayoutEffect(() => () => type(undefined), [scene]);
  useLayoutEffect(() => {
    if (typedInput.value === undefined && document.activeElement === box.current)
      box.current?.select();
  });

  const typed = typedInput.value;
  return (
    <Section title="The judge’s problem">
      <div class="fields">
        <label for={id}>Input: paste your own, or open its file</label>
        <textarea
          id={id}
          ref={box}
          rows={7}
          wrap="off"
          spellcheck={false}
          value={typed ?? abridged(written)}
          aria-invalid={fault !== undefined}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onPaste={paste}
        />
        {fault && <Fault text={fault} />}
        {typed !== undefined && (
          <button type="button" class="primary" onClick={() => solve(typed)}>
            Solve
          </button>
        )}
        {typed === undefined && !fault && <Output problem={problem} scene={scene} />}
        {written.length > mostShown && <CopyButton label="Copy the whole input" text={written} />}
      </div>
    </Section>
  );
}
