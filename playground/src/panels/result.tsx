import { CircleCheck, CircleX, LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";

import { answer, isSearching } from "../state/answer";
import { draft } from "../state/work";
import { numberText } from "../words";
import { timeText, verdictOf } from "./verdict";

const aboutTime =
  "The first search of each kind also takes the time in which the browser compiles it.";

/** It is busy during a drag too, so that a screen reader speaks only the last answer. */
export function Result(): VNode {
  const verdict = answer.value && verdictOf(answer.value);
  const figures = Object.entries(verdict?.figures ?? {}).map(([name, value]) => [
    name,
    numberText(value),
  ]);
  return (
    <section
      class={`result ${verdict ? (verdict.isGood ? "good" : "bad") : ""}`}
      role="status"
      aria-label="Result"
      aria-busy={isSearching.value || draft.value !== undefined}
    >
      <h2>
        {verdict && (verdict.isGood ? <CircleCheck size={18} /> : <CircleX size={18} />)}
        {verdict?.headline}
        {isSearching.value && (
          <span class="searching">
            <LoaderCircle size={14} /> Searching
          </span>
        )}
      </h2>
      {verdict?.reasons.map((reason, i) => (
        <p key={i}>{reason}</p>
      ))}
      {answer.value && answer.value.outcome.kind !== "error" && (
        <dl>
          {[...figures, ["Time", timeText(answer.value.milliseconds)]].map(([name, text]) => (
            <div key={name} title={name === "Time" ? aboutTime : undefined}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
