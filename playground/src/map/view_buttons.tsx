import { Maximize, Minus, Pause, Play, Plus } from "lucide-preact";
import type { VNode } from "preact";

import { IconButton } from "../controls/buttons";
import { hasCrowd, isWalking } from "./crowd/crowd";
import { fitView, zoomIn, zoomOut } from "./view";

export function ViewButtons(): VNode {
  return (
    <div class="view-buttons" role="group" aria-label="View">
      {hasCrowd.value && (
        <IconButton
          icon={isWalking.value ? Pause : Play}
          label={isWalking.value ? "Pause the crowd" : "Let the crowd walk"}
          onClick={() => (isWalking.value = !isWalking.value)}
        />
      )}
      <IconButton icon={Minus} label="Zoom out" onClick={zoomOut} />
      <IconButton icon={Plus} label="Zoom in" onClick={zoomIn} />
      <IconButton icon={Maximize} label="Show the whole map" onClick={fitView} />
    </div>
  );
}
