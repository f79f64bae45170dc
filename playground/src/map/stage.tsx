// The map: its layers, and the events that come to it.
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { tool } from "../editing/tools";
import { Canvas } from "./canvas";
import { Crowd, hasCrowd } from "./crowd/crowd";
import { paintGround } from "./ground/ground";
import { keyHandlers } from "./keyboard";
import { Marks } from "./marks/marks";
import { pointerHandlers } from "./pointer";
import { cursor, stageSize } from "./view";

const pointerStyle = computed(
  () => `cursor: ${cursor.value?.canGrab ? "move" : tool.value === "move" ? "grab" : "crosshair"}`,
);

export function Stage(): VNode {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = ref.current;
    if (!stage) return undefined;
    const observer = new ResizeObserver(() => {
      const { width, height } = stage.getBoundingClientRect();
      stageSize.value = { width, height };
    });
    observer.observe(stage);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      <div
        ref={ref}
        class="stage"
        role="application"
        aria-label="Map"
        aria-describedby="map-keys"
        tabIndex={0}
        style={pointerStyle}
        {...pointerHandlers}
        {...keyHandlers}
      >
        <Canvas paint={paintGround} />
        {hasCrowd.value && <Crowd />}
        <Marks />
      </div>
      <p id="map-keys" class="map-keys">
        <kbd>Arrows</kbd> move the cursor, and with <kbd>Shift</kbd> faster. <kbd>Space</kbd>{" "}
        presses, and again releases. <kbd>N</kbd> goes to the next thing, and <kbd>Delete</kbd>{" "}
        removes it. <kbd>Esc</kbd> cancels. <kbd>1</kbd> to <kbd>7</kbd> choose a tool. <kbd>+</kbd>
        , <kbd>−</kbd> and <kbd>0</kbd> zoom.
      </p>
    </>
  );
}
