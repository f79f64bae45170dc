import { CircleCheck, CircleX, LoaderCircle } from "lucide-preact";
import type { VNode } from "preact";

import { answer, isSearching } from "../state/answer";
import { draft } from "../state/work";
import { numberText } from "../words";
import { summaryOf, timeText } from "./summary";

const aboutTime =
  "The first search of each kind also takes the time in which the browser compiles it.";

/** It is busy during a drag too, so that a screen reader speaks only the last answer. */
export function Result(): VNode {
  const summary = answer.value && summaryOf(answer.value);
  const figures = Object.entries(summary?.figures ?? {}).map(([name, value]) => [
    name,
    numberText(value),
  ]);
  return (
    <section
      class={`result ${summary ? (summary.isGood ? "good" : "bad") : ""}`}
      role="status"
      aria-label="Result"
      aria-busy={isSearching.value || draft.value !== undefined}
    >
      <h2>
        {summary && (summary.isGood ? <CircleCheck size={18} /> : <CircleX size={18} />)}
        {summary?.headline}
        {isSearching.value && (
          <span class="searching">
            <LoaderCircle size={14} /> Searching
          </span>
        )}
      </h2>
      {summary?.reasons.map((reason, i) => (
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
