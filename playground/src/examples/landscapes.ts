// Maps that are made from noise.
import { type GridScene, gridScene } from "../scene/scene";
import { plain, terrainOf, wall } from "../scene/terrain";
import { roundZone } from "../scene/zones";
import { chance, patches } from "./noise";

function valleyCost(row: number, col: number): number {
  const ridge = 46 + 6 * Math.sin(row / 8) + 8 * (patches(row, 0, 6, 5) - 0.5);
  const isPass = Math.abs(row - 11) < 2 || Math.abs(row - 47) < 2;
  const ridgeWidth = 0.6 + 3.4 * patches(row, col, 5, 9);
  if (Math.abs(col - ridge) < ridgeWidth) return isPass ? plain : wall;
  if (Math.abs(col - ridge) > 7 && patches(row, col, 8, 23) > 0.7) return wall;
  const growth = patches(row, col, 13, 14);
  if (growth > 0.7) return 8;
  if (growth > 0.61) return 4;
  return growth > 0.52 ? 2 : plain;
}

export function valley(): GridScene {
  return gridScene({
    title: "Valley",
    terrain: terrainOf([64, 92], valleyCost),
    start: [54, 6],
    goal: [10, 85],
    zones: [roundZone("circle", [27, 66], 6, "wolves")],
    rule: { moves: 8, minimize: "cost,bends" },
  });
}

/** Blocks of houses between streets that run askew, and a river with a few bridges. */
function cityCost(row: number, col: number): number {
  const river = 540 + 150 * Math.sin(row / 190) + 30 * Math.sin(row / 61);
  const fromRiver = Math.abs(col - river);
  if (fromRiver < 13) return row % 230 > 100 && row % 230 < 114 ? plain : wall;
  if (fromRiver < 24) return plain;
  const slant = col < river ? 0.25 : -0.125;
  const [down, across] = [(row + slant * col) / 44, (col - slant * row) / 56];
  const [block, street] = [Math.floor(down), Math.floor(across)];
  if (chance(block, street, 3) < 0.12) return plain;
  const joinsAbove = chance(block, street, 4) < 0.3;
  const joinsLeft = chance(block, street, 5) < 0.3;
  return (joinsAbove || down - block > 0.27) && (joinsLeft || across - street > 0.22)
    ? wall
    : plain;
}

export function city(): GridScene {
  return gridScene({
    title: "City",
    terrain: terrainOf([1024, 1024], cityCost),
    start: [955, 70],
    goal: [80, 950],
    rule: { moves: 8 },
  });
}
