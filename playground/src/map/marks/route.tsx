// A route, or the places that the reason for none names.
import type { Cell, FoundRoute, Route } from "gridroute";
import type { VNode } from "preact";

import { hasBody, ruleInForce } from "../../scene/rule";
import { type GridScene, isSame, type Link } from "../../scene/scene";
import { projection } from "../view";
import { Ring, Trail } from "./highlights";
import { line, routeLine, sweep } from "./paths";

export function takes({ waypoints = [], jumps = [] }: Route, { from, to }: Link): boolean {
  const isEnd = (cell: Cell | undefined): boolean =>
    cell !== undefined && (isSame(cell, from) || isSame(cell, to));
  return jumps.some((i) => isEnd(waypoints[i]) && isEnd(waypoints[i + 1]));
}

/** At a bend, a mirror lies along the sum of the two directions. */
function Mirrors({ waypoints }: FoundRoute): VNode {
  const view = projection.value;
  const half = Math.max(view.scale * 0.36, 3);
  const mirrors = waypoints.slice(1, -1).map((cell, i) => {
    const [before = cell, after = cell] = [waypoints[i], waypoints[i + 2]];
    const [dy, dx] = [
      half * Math.sign(after[0] - before[0]),
      half * Math.sign(after[1] - before[1]),
    ];
    const { x, y } = view.centreOf(cell);
    return line([
      { x: x - dx, y: y - dy },
      { x: x + dx, y: y + dy },
    ]);
  });
  return <Trail kind="mirrors" d={mirrors.join("")} />;
}

function Swath({ route, body }: { route: FoundRoute; body: Cell }): VNode {
  const { waypoints, jumps = [] } = route;
  const legs = waypoints.map((cell, i) =>
    sweep(projection.value, cell, jumps.includes(i) ? cell : (waypoints[i + 1] ?? cell), body),
  );
  return <path class="swath" d={legs.join("")} />;
}

export function RouteMarks({ scene, route }: { scene: GridScene; route: Route }): VNode {
  if (!route.waypoints) {
    return (
      <g>
        {route.pinch && <Ring cell={route.pinch} text="pinch" kind="pinch" />}
        {route.nearest_free && (
          <Ring cell={route.nearest_free} text="nearest free cell" kind="nearest" />
        )}
      </g>
    );
  }
  const rule = ruleInForce(scene);
  const isLaser = scene.kind === "laser";
  return (
    <g>
      {hasBody(rule) && <Swath route={route} body={rule.body} />}
      <Trail
        kind={isLaser ? "beam" : "route"}
        d={routeLine(projection.value, route.waypoints, route.jumps)}
      />
      {isLaser && <Mirrors {...route} />}
    </g>
  );
}
