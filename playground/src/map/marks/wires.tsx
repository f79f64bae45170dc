// The wires of a diagram. One that has no route is a dashed line between its ports.
import type { Cell, Wire, Wiring } from "gridroute";
import type { VNode } from "preact";

import { clamp } from "../../helpers";
import { isItem } from "../../scene/items";
import { selection } from "../../state/work";
import { projection } from "../view";
import { Ring, Trail } from "./highlights";
import { Label } from "./label";
import { arrowHead, line, routeLine } from "./paths";

const colours = 6;
/** The least width of a cell, in pixels, at which a name has room between the wires. */
const namesFrom = 10;

function WireMarks({ wire, index }: { wire: Wire; index: number }): VNode {
  const view = projection.value;
  const { start, goal } = wire;
  const [exit, entry]: [Cell, Cell] = [
    [start[0], start[1] - 0.5],
    [goal[0], goal[1] + 0.5],
  ];
  if (wire.status !== "found") {
    return (
      <g>
        <path class="lost" d={line([view.centreOf(exit), view.centreOf(entry)])} />
        {wire.contested && <Ring cell={wire.contested} text="contested" kind="pinch" />}
      </g>
    );
  }
  const isSelected = isItem(selection.value, "net", index);
  const { x, y } = view.centreOf(start);
  return (
    <g class={`wire colour-${index % colours}${isSelected ? " selected" : ""}`}>
      <Trail kind="" d={routeLine(view, [exit, ...wire.waypoints])} />
      <path
        class="head"
        d={arrowHead(view.centreOf(goal), view.centreOf(entry), clamp(view.scale * 0.85, 7, 18))}
      />
      {view.scale >= namesFrom && <Label at={{ x, y: y - 10 }} text={wire.name} kind="on-wire" />}
    </g>
  );
}

export function Wires({ wiring }: { wiring: Wiring }): VNode {
  return (
    <g>
      {wiring.wires.map((wire, index) => (
        <WireMarks key={index} wire={wire} index={index} />
      ))}
    </g>
  );
}
