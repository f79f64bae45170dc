import { remembered } from "../helpers";
import type { Scene } from "../scene/scene";
import { blank, closedWarehouse, crowd, diagram, warehouse } from "./buildings";
import { city, valley } from "./landscapes";
import { climb, laser, zones } from "./problems";

export interface Example {
  /** That of its scene. */
  title: string;
  make: () => Scene;
  about: string;
}

export const firstExample: Example = {
  title: "Valley",
  make: valley,
  about:
    "Drag the start or the goal, or paint a wall in the way. Thicker woods cost more to cross.",
};

export const examples: readonly Example[] = [
  firstExample,
  {
    title: "Warehouse",
    make: warehouse,
    about:
      "A robot visits two racks and keeps clear of the walls. Raise its clearance to 3 to see where the way pinches shut.",
  },
  {
    title: "No route",
    make: closedWarehouse,
    about:
      "Of these four zones, only two are to blame. Drag either of them away, and the route is back.",
  },
  {
    title: "Crowd",
    make: crowd,
    about:
      "One search gives every cell its way to the goal, however many walk. Move the goal, or wall up a gate.",
  },
  {
    title: "Diagram",
    make: diagram,
    about: "Drag a box. All the wires are routed together, so that no two overlap.",
  },
  {
    title: "City",
    make: city,
    about: "This map has a million cells. Drag an end across it, and zoom in to see them.",
  },
  {
    title: "Zones",
    make: zones,
    about:
      "Baekjoon 26009 asks for the fewest moves from corner to corner, round diamonds. Its input counts rows and columns from 1, and the map from 0.",
  },
  {
    title: "Laser",
    make: laser,
    about: "Baekjoon 6087 asks for the fewest mirrors that lead a beam from one C to the other.",
  },
  {
    title: "Climb",
    make: climb,
    about: "Baekjoon 2412 asks for the fewest moves to the top. Each may reach 2 along both axes.",
  },
  { title: "Blank", make: blank, about: "Draw a map of your own, or drop a file on the page." },
];

/** Always the same object, so that an example is known to be untouched. */
export const sceneOf = remembered((example: Example) => example.make());
