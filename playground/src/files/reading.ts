// A user's file as a scene. It runs in a worker.
import type { Cell } from "gridroute";

import { beginsAsInput, type Problem, readInput } from "../judge/inputs";
import { longestName } from "../scene/limits";
import { type GridScene, gridScene, type Scene } from "../scene/scene";
import type { Terrain } from "../scene/terrain";
import { bareGrid } from "../search/grids";
import { messageOf, oneLine } from "../words";
import { endsOn } from "./ends";
import { readImage } from "./images";
import { isImage, type ReadingOptions } from "./reading_options";
import { inPageWords, readText, terrainIn } from "./texts";

const mostMegabytes = 200;

export interface Reading {
  scene: Scene;
  /** What the file was taken for, such as "a Moving AI map". */
  kind: string;
  doubts: string[];
}

function sceneFor(file: File, terrain: Terrain, start?: Cell, goal?: Cell): GridScene {
  const title = oneLine(file.name.slice(0, longestName));
  return gridScene({ title, terrain, ...endsOn(bareGrid(terrain), start, goal) });
}

async function read(file: File, options: ReadingOptions, problem?: Problem): Promise<Reading> {
  if (file.size > mostMegabytes * 1e6) throw new Error(`it is larger than ${mostMegabytes} MB`);
  if (isImage(file)) {
    const scene = sceneFor(file, await readImage(file, options));
    return {
      scene,
      kind: `an image whose ${options.invert ? "light" : "dark"} pixels are walls`,
      doubts: [],
    };
  }
  const text = problem ? new FileReaderSync().readAsText(file) : "";
  if (problem && beginsAsInput(text)) {
    return { scene: readInput(problem, text), kind: `an input of ${problem}`, doubts: [] };
  }
  const { map, numbers } = readText(await file.arrayBuffer(), file.name, options);
  const { starts, goals, format } = map;
  const scene = sceneFor(file, terrainIn(map), starts[0], goals[0]);
  const doubts = map.warnings.map(({ message }) => inPageWords(message));
  if (starts.length > 1 || goals.length > 1) {
    doubts.push(`${file.name}: marks several starts or goals, and only the first of each is used`);
  }
  if (format === "movingai") {
    return {
      scene: { ...scene, rule: { ...scene.rule, moves: 8 } },
      kind: "a Moving AI map",
      doubts,
    };
  }
  return {
    scene,
    kind: format === "text" && numbers === "walls" ? "a text map" : `a table of ${numbers}`,
    doubts,
  };
}

/** It may be an input of `problem`. Each error and each doubt begins with the file's name. */
export async function readMap(
  file: File,
  options: ReadingOptions,
  problem?: Problem,
): Promise<Reading> {
  try {
    return await read(file, options, problem);
  } catch (error) {
    const message = inPageWords(messageOf(error));
    throw new Error(message.startsWith(`${file.name}:`) ? message : `${file.name}: ${message}`, {
      cause: error,
    });
  }
}
