import type { VNode } from "preact";

/** What has gone wrong. A screen reader speaks it as soon as it appears. */
export function Fault({ text }: { text: string }): VNode {
  return (
    <p class="remark fault" role="alert">
      {text}
    </p>
  );
}
