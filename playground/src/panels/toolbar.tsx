// The tools, their settings, and undo.
import { computed } from "@preact/signals";
import {
  Ban,
  BrickWall,
  Cable,
  Circle,
  CircleDot,
  Diamond,
  Eraser,
  Hand,
  type LucideIcon,
  MapPin,
  RectangleHorizontal,
  Redo2,
  Spline,
  Square,
  Trees,
  Undo2,
} from "lucide-preact";
import type { VNode } from "preact";

import { IconButton } from "../controls/buttons";
import { Choice } from "../controls/choice";
import { isBrush, type Tool, tool, tools } from "../editing/tools";
import { brushCosts, brushSizes, choose, settings } from "../state/settings";
import { history, present, redo, undo } from "../state/work";

const faces: Record<Tool, { label: string; icon: LucideIcon; hint?: string }> = {
  wall: { label: "Wall", icon: BrickWall },
  cost: { label: "Cost", icon: Trees },
  erase: { label: "Erase", icon: Eraser },
  zone: { label: "Zone", icon: Ban },
  stop: { label: "Stop", icon: MapPin, hint: "Press where the route must call." },
  link: { label: "Link", icon: Spline, hint: "Drag from one cell to another." },
  box: { label: "Box", icon: RectangleHorizontal, hint: "Drag a box, or draw a new one." },
  wire: { label: "Wire", icon: Cable, hint: "Drag from one box to another." },
  hold: { label: "Hold", icon: CircleDot, hint: "Press to add a hold, or to take one away." },
  move: { label: "Move", icon: Hand, hint: "Drag the map, or anything on it." },
};

const zoneShapes = [
  { value: "rect", label: "Rectangle", icon: <Square size={16} /> },
  { value: "circle", label: "Circle", icon: <Circle size={16} /> },
  { value: "diamond", label: "Diamond", icon: <Diamond size={16} /> },
] as const;

const hasOnlyDiamonds = computed(() => present.value.kind === "zones");

function Slider({
  label,
  name,
  range,
}: {
  label: string;
  name: "brushSize" | "brushCost";
  range: object;
}): VNode {
  const value = settings.value[name];
  return (
    <label class="slider">
      {label}
      <input
        type="range"
        {...range}
        value={value}
        onInput={(event) => choose({ [name]: event.currentTarget.valueAsNumber })}
      />
      <span aria-hidden="true">{value}</span>
    </label>
  );
}

function ToolSettings(): VNode {
  if (isBrush(tool.value)) {
    return (
      <>
        <Slider label="Brush" name="brushSize" range={brushSizes} />
        {tool.value === "cost" && <Slider label="Its cost" name="brushCost" range={brushCosts} />}
      </>
    );
  }
  if (tool.value !== "zone") return <p>{faces[tool.value].hint}</p>;
  if (hasOnlyDiamonds.value) return <p>Drag a diamond, or draw a new one.</p>;
  return (
    <Choice
      label="Shape of a new zone"
      value={settings.value.zoneShape}
      options={zoneShapes}
      onChange={(zoneShape) => choose({ zoneShape })}
    />
  );
}

export function Toolbar(): VNode {
  const options = tools.value.map((value) => {
    const { label, icon: Icon } = faces[value];
    return { value, label, icon: <Icon size={17} /> };
  });
  return (
    <div class="toolbar">
      <Choice
        label="Tool"
        value={tool.value}
        options={options}
        onChange={(chosen) => choose({ tool: chosen })}
      />
      <div class="tool-settings">
        <ToolSettings />
      </div>
      <div class="history">
        <IconButton
          icon={Undo2}
          label="Undo"
          disabled={history.value.past.length === 0}
          onClick={undo}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          disabled={history.value.future.length === 0}
          onClick={redo}
        />
      </div>
    </div>
  );
}
