import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { IconButton } from "../controls/buttons";
import { notice } from "../state/notice";
import { lastReading } from "../state/opening";
import { ReadingDialog } from "./reading";

/** The live regions are always there, since a screen reader speaks only what is added to one. */
export function Notices(): VNode {
  const [isAsking, setAsking] = useState(false);
  const { tone, lines, canReread } = notice.value ?? {};
  const box = (
    <div class={`notice ${tone ?? ""}`}>
      <div>
        {lines?.map((line, i) => (
          <p key={i}>{line}</p>
        ))}
        {canReread && (
          <button type="button" onClick={() => setAsking(true)}>
            Reading options
          </button>
        )}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => (notice.value = undefined)} />
    </div>
  );
  return (
    <div class="notices">
      <div role="status" aria-label="Notice">
        {tone === "news" && box}
      </div>
      <div role="alert" aria-label="Trouble">
        {tone === "trouble" && box}
      </div>
      {isAsking && lastReading.value && (
        <ReadingDialog {...lastReading.value} onClose={() => setAsking(false)} />
      )}
    </div>
  );
}
