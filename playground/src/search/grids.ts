// The engine's grids for a scene. They are kept while only the ends or the rule change.
import { Grid } from "gridroute";

import { remembered } from "../helpers";
import type { GridScene } from "../scene/scene";
import { hasCosts, type Row, shapeOf, summaryOf, type Terrain, wall } from "../scene/terrain";
import { Latest } from "./latest";
import { type Features, featuresOf } from "./question";

const blockedRow = remembered(
  (row: Row) => new Uint8Array(row.map((cost) => Number(cost === wall))),
);

const costRow = remembered((row: Row) => {
  const costs = row instanceof Int8Array ? new Float32Array(row) : row.slice();
  return costs.map((cost) => (cost === wall ? Infinity : cost));
});

export function bareGrid(terrain: Terrain): Grid {
  if (hasCosts(terrain)) return new Grid({ costs: terrain.map(costRow) });
  if (summaryOf(terrain).hasWalls) return new Grid({ blocked: terrain.map(blockedRow) });
  return new Grid({ shape: shapeOf(terrain) });
}

/** Each is the one before it, if the scene has nothing to add. */
export interface Grids {
  bare: Grid;
  zoned: Grid;
  /** With the clearance too, and then with the body. */
  cleared: Grid;
  narrowed: Grid;
  /** With the links too. */
  whole: Grid;
}

function derive(bare: Grid, { zones, clearance, body, links }: Features): Grids {
  const zoned = zones ? bare.withZones(zones) : bare;
  const cleared = clearance ? zoned.withClearance(clearance) : zoned;
  const narrowed = body ? cleared.withBody(body) : cleared;
  return { bare, zoned, cleared, narrowed, whole: links ? narrowed.withLinks(links) : narrowed };
}

const latestBare = new Latest<Grid>((grid) => grid.free());
const latest = new Latest<Grids>(({ bare, ...derived }) => {
  for (const grid of new Set(Object.values(derived))) if (grid !== bare) grid.free();
});

export function gridsOf(scene: GridScene): Grids {
  const { terrain } = scene;
  const features = featuresOf(scene);
  return latest.get([terrain, JSON.stringify(features)], () =>
    derive(
      latestBare.get([terrain], () => bareGrid(terrain)),
      features,
    ),
  );
}
