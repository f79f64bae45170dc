import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { stageSize } from "./view";

/** It draws in CSS pixels on a clear canvas, and does so again when a signal that it read changes. */
export type Painter = (context: CanvasRenderingContext2D) => void;

export function Canvas({ paint }: { paint: Painter }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = ref.current;
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return undefined;
    return effect(() => {
      const { width, height } = stageSize.value;
      const [across, down] = [
        Math.round(width * devicePixelRatio),
        Math.round(height * devicePixelRatio),
      ];
      if (canvas.width !== across || canvas.height !== down)
        [canvas.width, canvas.height] = [across, down];
      context.reset();
      context.scale(devicePixelRatio, devicePixelRatio);
      paint(context);
    });
  }, [paint]);
  return <canvas ref={ref} />;
}
