// What the user has chosen that is no part of the scene.
import { computed, signal } from "@preact/signals";
import * as v from "valibot";

import { numberIn, wholeIn } from "../keep/schema";

export const brushSizes = { min: 1, max: 25 };
export const brushCosts = { min: 2, max: 9 };

const anyNumber = v.pipe(v.number(), v.finite());

export const settingsSchema = v.object({
  /** Left out, the system's. */
  theme: v.optional(v.picklist(["light", "dark"])),
  /** Left out, or if the scene lacks it, the scene's first. */
  tool: v.optional(
    v.picklist(["move", "wall", "cost", "erase", "zone", "stop", "link", "box", "wire", "hold"]),
  ),
  brushSize: wholeIn(brushSizes),
  brushCost: wholeIn(brushCosts),
  zoneShape: v.picklist(["rect", "circle", "diamond"]),
  /** A judge's input that has been typed, and not yet solved. */
  typedInput: v.optional(v.string()),
  /** Left out, or if it is for another map, the whole map is in view. */
  camera: v.optional(
    v.object({
      identity: v.string(),
      centre: v.strictTuple([anyNumber, anyNumber]),
      scale: numberIn({ min: Number.MIN_VALUE, max: 1e4 }),
    }),
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settings = signal<Settings>({ brushSize: 1, brushCost: 5, zoneShape: "rect" });

export function choose(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => (systemIsDark.value = matches));

export const theme = computed(
  () => settings.value.theme ?? (systemIsDark.value ? "dark" : "light"),
);
