// The things on a map that can be selected, moved and removed.
import type { Cell } from "gridroute";

import { without } from "../helpers";
import { type GridScene, isSame, type Scene } from "./scene";
import { costAt, wall } from "./terrain";

export interface Item {
  kind: "start" | "goal" | "stop" | "link" | "zone" | "net";
  index: number;
}

export function isItem(item: Item | undefined, kind: Item["kind"], index: number): boolean {
  return item?.kind === kind && item.index === index;
}

/** How many of that kind the user may pick. */
export function countOf(scene: Scene, kind: Item["kind"]): number {
  if (scene.kind === "climb") return 0;
  const hasRoute = scene.kind === "route" || scene.kind === "laser";
  if (kind === "start") return Number(hasRoute);
  if (kind === "goal") return Number(hasRoute || scene.kind === "crowd");
  return scene[`${kind}s`].length;
}

export function itemsOf(scene: Scene): Item[] {
  return (["start", "goal", "stop", "link", "zone", "net"] as const).flatMap((kind) =>
    Array.from({ length: countOf(scene, kind) }, (_, index) => ({ kind, index })),
  );
}

/** Zones and wires are numbered from 0, as in the engine's messages. */
export function labelOf(scene: GridScene, { kind, index }: Item): string {
  if (kind === "start") return "Start";
  if (kind === "goal") return "Goal";
  if (kind === "stop") return `Stop ${index + 1}`;
  if (kind === "link") return `Link ${index + 1}`;
  const noun = kind === "net" ? "Wire" : scene.kind === "diagram" ? "Box" : "Zone";
  const name = scene[`${kind}s`][index]?.name ?? "";
  return `${noun} ${name || index}`;
}

export function canRemove({ kind }: Item): boolean {
  return kind !== "start" && kind !== "goal";
}

/** A box takes its wires with it. */
export function removed(scene: GridScene, { kind, index }: Item): GridScene {
  if (kind === "start" || kind === "goal") return scene;
  if (kind !== "zone")
    return { ...scene, [`${kind}s`]: without<unknown>(scene[`${kind}s`], index) };
  const renumbered = (zone: number): number => (zone > index ? zone - 1 : zone);
  const nets = scene.nets
    .filter(({ from, to }) => from !== index && to !== index)
    .map((net) => ({ ...net, from: renumbered(net.from), to: renumbered(net.to) }));
  return { ...scene, zones: without(scene.zones, index), nets };
}

/** A cell that can be dragged: an end, a stop, or one end of a link. */
export interface Pin {
  item: Item;
  /** Tells the two pins of a link apart. */
  role?: "From" | "To";
  cell: Cell;
  /** Nothing if it may not lie there. */
  movedTo: (cell: Cell) => GridScene | undefined;
}

/** The laser's input has no way to write an end that lies in a wall, or on the other end. */
function isWritable({ kind, terrain, start, goal }: GridScene): boolean {
  if (kind !== "laser") return true;
  return !isSame(start, goal) && costAt(terrain, start) !== wall && costAt(terrain, goal) !== wall;
}

/** Those that are drawn on top come first. */
export function pinsOf(scene: GridScene): Pin[] {
  const ends = (["start", "goal"] as const)
    .filter((kind) => countOf(scene, kind) > 0)
    .map((kind): Pin => {
      const movedTo = (cell: Cell): GridScene | undefined => {
        const moved = { ...scene, [kind]: cell };
        return isWritable(moved) ? moved : undefined;
      };
      return { item: { kind, index: 0 }, cell: scene[kind], movedTo };
    });
  const stops = scene.stops.map((stop, index): Pin => {
    const movedTo = (cell: Cell): GridScene => ({ ...scene, stops: scene.stops.with(index, cell) });
    return { item: { kind: "stop", index }, cell: stop, movedTo };
  });
  const linkEnds = scene.links.flatMap((link, index) =>
    (["from", "to"] as const).map((end): Pin => {
      const movedTo = (cell: Cell): GridScene | undefined => {
        const moved = { ...link, [end]: cell };
        return isSame(moved.from, moved.to)
          ? undefined
          : { ...scene, links: scene.links.with(index, moved) };
      };
      const role = end === "from" ? "From" : "To";
      return { item: { kind: "link", index }, role, cell: link[end], movedTo };
    }),
  );
  return [...ends, ...stops, ...linkEnds];
}
