// A flow field's arrows, and the crowd that follows them.
import { computed, signal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";

import { cellOfPlace } from "../../scene/terrain";
import { answer } from "../../state/answer";
import { present } from "../../state/work";
import { Canvas, type Painter } from "../canvas";
import { palette } from "../ground/palette";
import { projection } from "../view";
import { advanced, type Walker } from "./walkers";

/** The least width of a cell, in pixels, at which it has an arrow. */
const arrowsFrom = 11;
const longestStep = 0.1;

export const hasCrowd = computed(() => present.value.kind === "crowd");
export const isWalking = signal(!matchMedia("(prefers-reduced-motion: reduce)").matches);
const walkers = signal<Walker[]>([]);

const field = computed(() => {
  const { scene, outcome } = answer.value ?? {};
  return scene?.kind === "crowd" && outcome?.kind === "flow"
    ? { scene, flow: outcome.flow }
    : undefined;
});

const paintArrows: Painter = (context) => {
  const view = projection.value;
  if (!field.value || view.scale < arrowsFrom) return;
  const { top, left, bottom, right } = view.visible();
  const [, cols] = view.layout.shape;
  context.strokeStyle = palette.value.ink;
  context.globalAlpha = 0.45;
  for (let row = top; row <= bottom; ++row) {
    context.beginPath();
    for (let col = left; col <= right; ++col) {
      const next = field.value.flow.next[row * cols + col] ?? -1;
      if (next < 0) continue;
      const [from, to] = [
        view.centreOf([row, col]),
        view.centreOf(cellOfPlace(view.layout.shape, next)),
      ];
      const share = view.scale / 7 / Math.hypot(to.x - from.x, to.y - from.y);
      const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
      context.moveTo(from.x - dx + dy, from.y - dy - dx);
      context.lineTo(from.x + dx, from.y + dy);
      context.lineTo(from.x - dx - dy, from.y - dy + dx);
    }
    context.stroke();
  }
};

const paintWalkers: Painter = (context) => {
  if (!field.value) return;
  const view = projection.value;
  const radius = Math.max(view.scale / 4.5, 1.5);
  for (const { from, to, done, drift, isStuck } of walkers.value) {
    const [a, b] = [view.centreOf(from), view.centreOf(to)];
    context.fillStyle = isStuck ? palette.value.stuck : palette.value.walker;
    context.beginPath();
    const [x, y] = [a.x + (b.x - a.x) * done, a.y + (b.y - a.y) * done];
    context.arc(x + drift[1] * view.scale, y + drift[0] * view.scale, radius, 0, 2 * Math.PI);
    context.fill();
  }
};

export function Crowd(): VNode {
  useSignalEffect(() => {
    if (!field.value) return undefined;
    const { scene, flow } = field.value;
    const walks = isWalking.value;
    let last = performance.now();
    let frame = 0;
    const step = (): void => {
      const seconds = walks ? Math.min((performance.now() - last) / 1000, longestStep) : 0;
      last = performance.now();
      walkers.value = advanced(walkers.peek(), scene, flow, seconds);
      if (walks) frame = requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(frame);
  });
  return (
    <>
      <Canvas paint={paintArrows} />
      <Canvas paint={paintWalkers} />
    </>
  );
}
