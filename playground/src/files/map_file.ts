// A scene's map as a file that the command reads.
import { countOf } from "../scene/items";
import type { GridScene, Scene } from "../scene/scene";
import { extentOf } from "../scene/scene";
import { hasCosts, summaryOf, wall } from "../scene/terrain";

/** What the file holds. An open map needs no file, but can be written as one of walls. */
export type Contents = "open" | "walls" | "costs" | "holds";

export function contentsOf(scene: Scene): Contents {
  if (scene.kind === "climb") return "holds";
  if (hasCosts(scene.terrain)) return "costs";
  return summaryOf(scene.terrain).hasWalls ? "walls" : "open";
}

export function fileNameOf(scene: Scene): string {
  const names = { open: "map.txt", walls: "map.txt", costs: "costs.csv", holds: "holds.csv" };
  return names[contentsOf(scene)];
}

/** How many numbers or characters the file has. */
export function entriesOf(scene: Scene): number {
  const [rows, cols] = extentOf(scene);
  return scene.kind === "climb" ? 2 * scene.holds.length : rows * cols;
}

function drawnLines(scene: GridScene): string[] {
  const marks = [["start", "S"] as const, ["goal", "G"] as const].filter(
    ([end]) => countOf(scene, end) > 0,
  );
  return scene.terrain.map((costs, row) => {
    const cells = Array.from(costs, (cost): string => (cost === wall ? "#" : "."));
    for (const [end, mark] of marks) {
      const [markedRow, col] = scene[end];
      if (markedRow === row && cells[col] === ".") cells[col] = mark;
    }
    return cells.join("");
  });
}

function linesOf(scene: Scene): string[] {
  if (scene.kind === "climb") return ["x,y", ...scene.holds.map(String)];
  if (!hasCosts(scene.terrain)) return drawnLines(scene);
  return scene.terrain.map((costs) =>
    Array.from(costs, (cost) => (cost === wall ? "inf" : cost)).join(),
  );
}

export function fileTextOf(scene: Scene): string {
  return `${linesOf(scene).join("\n")}\n`;
}
