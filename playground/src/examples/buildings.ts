// Maps that are made of rectangles.
import type { Shape } from "gridroute";

import { type GridScene, gridScene } from "../scene/scene";
import { openTerrain, plain, type Terrain, terrainOf, wall } from "../scene/terrain";
import { rectZone, roundZone } from "../scene/zones";

function within(value: number, first: number, count: number): boolean {
  return value >= first && value < first + count;
}

/** With a wall all round. */
function hall([rows, cols]: Shape, costOf: (row: number, col: number) => number): Terrain {
  return terrainOf([rows, cols], (row, col) =>
    within(row, 1, rows - 2) && within(col, 1, cols - 2) ? costOf(row, col) : wall,
  );
}

function warehouseCost(row: number, col: number): number {
  if (col === 26) return within(row, 11, 5) || within(row, 54, 5) ? plain : wall;
  if (row === 34 && col < 26) return within(col, 9, 9) ? plain : wall;
  const isRack =
    within(col, 36, 60) && (col - 36) % 11 < 4 && (within(row, 8, 23) || within(row, 39, 23));
  const isPallet = within(col, 4, 16) && (col - 4) % 6 < 4 && within(row, 63, 4);
  const isDesk = within(col, 4, 10) && within(row, 20, 4);
  if (isRack || isPallet || isDesk) return wall;
  return within(col, 27, 76) && within(row, 32, 6) ? 2 : plain;
}

export function warehouse(): GridScene {
  return gridScene({
    title: "Warehouse",
    terrain: hall([70, 104], warehouseCost),
    start: [44, 7],
    stops: [
      [50, 76],
      [16, 87],
    ],
    goal: [8, 8],
    zones: [rectZone([31, 47], [8, 24], "forklifts"), roundZone("circle", [20, 43], 4, "spill")],
    rule: { moves: 8, bendCost: 2, clearance: 1.5 },
  });
}

export function closedWarehouse(): GridScene {
  const open = warehouse();
  const closers = [
    rectZone([50, 20], [13, 13], "delivery"),
    roundZone("circle", [34, 13], 6, "repairs"),
  ];
  return {
    ...open,
    title: "No route",
    stops: [],
    goal: [18, 87],
    zones: [...open.zones, ...closers],
  };
}

function stationCost(row: number, col: number): number {
  if (within(col, 54, 3)) return within(row, 18, 17) && (row - 18) % 5 < 2 ? plain : wall;
  const isPillar =
    within(col, 30, 18) && within(row, 6, 42) && (col - 30) % 8 < 2 && (row - 6) % 8 < 2;
  const isTrain = col < 22 && within(row, 6, 42) && (row - 6) % 12 < 5;
  const isShop = within(col, 62, 9) && (row < 16 || row > 37);
  return isPillar || isTrain || isShop ? wall : plain;
}

export function crowd(): GridScene {
  return gridScene({
    kind: "crowd",
    title: "Crowd",
    terrain: hall([54, 80], stationCost),
    goal: [26, 75],
    zones: [roundZone("circle", [26, 64], 3, "fountain")],
    rule: { moves: 8 },
  });
}

export function diagram(): GridScene {
  const zones = [
    rectZone([4, 3], [6, 10], "camera"),
    rectZone([18, 3], [6, 10], "lidar"),
    rectZone([32, 3], [6, 10], "wheels"),
    rectZone([7, 24], [8, 11], "mapper"),
    rectZone([25, 24], [9, 11], "locator"),
    rectZone([12, 47], [9, 11], "planner"),
    rectZone([30, 47], [6, 11], "logger"),
  ];
  const wires = [
    [0, 3, "frames"],
    [1, 3, "cloud"],
    [1, 4, "scan"],
    [2, 4, "ticks"],
    [0, 4, "marks"],
    [3, 5, "map"],
    [4, 5, "pose"],
    [3, 6, "tiles"],
    [2, 6, "speed"],
  ] as const;
  return gridScene({
    kind: "diagram",
    title: "Diagram",
    terrain: openTerrain([42, 62]),
    zones,
    nets: wires.map(([from, to, name]) => ({ from, to, name })),
    rule: { bendCost: 4, crossingCost: 6, spacing: 1 },
  });
}

export function blank([rows, cols]: Shape = [32, 48]): GridScene {
  const [row, inset] = [rows >> 1, Math.floor(cols / 6)];
  return gridScene({
    title: "Blank",
    terrain: openTerrain([rows, cols]),
    start: [row, inset],
    goal: [row, cols - 1 - inset],
  });
}
