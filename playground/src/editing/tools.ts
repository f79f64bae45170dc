import { computed } from "@preact/signals";

import type { Scene } from "../scene/scene";
import { type Settings, settings } from "../state/settings";
import { scene } from "../state/work";

export type Tool = NonNullable<Settings["tool"]>;

/** The first is the one that a scene opens with. */
const toolsFor: Record<Scene["kind"], [Tool, ...Tool[]]> = {
  route: ["wall", "cost", "erase", "zone", "stop", "link", "move"],
  crowd: ["wall", "cost", "erase", "zone", "link", "move"],
  diagram: ["box", "wire", "move"],
  zones: ["zone", "move"],
  laser: ["wall", "erase", "move"],
  climb: ["hold", "move"],
};

export const tools = computed(() => toolsFor[scene.value.kind]);

export const tool = computed(() => {
  const chosen = settings.value.tool;
  return chosen && tools.value.includes(chosen) ? chosen : tools.value[0];
});

export function isBrush(name: Tool): name is "wall" | "cost" | "erase" {
  return name === "wall" || name === "cost" || name === "erase";
}
