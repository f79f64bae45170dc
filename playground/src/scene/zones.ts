// The geometry of zones, in cells.
import type { Cell, Shape } from "gridroute";

import { clamp } from "../helpers";
import { extentOf, type GridScene, shifted, type Zone } from "./scene";

export interface Box {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

function distance(shape: Zone["shape"], from: Cell, to: Cell): number {
  const [down, across] = [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
  return shape === "circle" ? Math.hypot(down, across) : down + across;
}

export function radiusOf({ shape, anchor, handle }: Zone): number {
  return Math.round(distance(shape, anchor, handle));
}

export function roundZone(
  shape: "circle" | "diamond",
  centre: Cell,
  radius: number,
  name = "",
): Zone {
  return { shape, name, anchor: centre, handle: [centre[0], centre[1] + radius] };
}

export function rectZone(corner: Cell, [rows, cols]: Shape, name = ""): Zone {
  const handle: Cell = [corner[0] + rows - 1, corner[1] + cols - 1];
  return { shape: "rect", name, anchor: corner, handle };
}

/** The first and last of its rows and columns. */
export function boxOf(zone: Zone): Box {
  if (zone.shape !== "rect") return boxAround(zone.anchor, radiusOf(zone));
  const [row, col] = zone.anchor;
  const [otherRow, otherCol] = zone.handle;
  return {
    top: Math.min(row, otherRow),
    left: Math.min(col, otherCol),
    bottom: Math.max(row, otherRow),
    right: Math.max(col, otherCol),
  };
}

/** As a row and a column, which need not be whole. */
export function middleOf(zone: Zone): Cell {
  const { top, left, bottom, right } = boxOf(zone);
  return [(top + bottom) / 2, (left + right) / 2];
}

export function overlaps(a: Box, b: Box): boolean {
  return a.bottom >= b.top && a.top <= b.bottom && a.right >= b.left && a.left <= b.right;
}

/** All that lies within `reach` of the cell along both axes. */
export function boxAround([row, col]: Cell, reach: number): Box {
  return { top: row - reach, left: col - reach, bottom: row + reach, right: col + reach };
}

function covers(zone: Zone, cell: Cell): boolean {
  if (zone.shape !== "rect") return distance(zone.shape, zone.anchor, cell) <= radiusOf(zone);
  const { top, left, bottom, right } = boxOf(zone);
  return cell[0] >= top && cell[0] <= bottom && cell[1] >= left && cell[1] <= right;
}

/** The place of the topmost zone that covers the cell, or −1. */
export function zoneAt({ zones }: GridScene, cell: Cell): number {
  return zones.findLastIndex((zone) => covers(zone, cell));
}

/** The columns that a box leaves free at each side of a diagram, for its wires to turn in. */
const wiringRoom = 3;

/** Moved as far as it is from `from` to `to`, but a rect stays on the map, and so does a centre. */
export function movedZone(scene: GridScene, zone: Zone, from: Cell, to: Cell): Zone {
  const [rows, cols] = extentOf(scene);
  const inset = scene.kind === "diagram" ? wiringRoom : 0;
  const kept = boxOf(zone.shape === "rect" ? zone : { ...zone, handle: zone.anchor });
  const [west, east] = [Math.max(kept.left - inset, 0), Math.max(cols - 1 - kept.right - inset, 0)];
  const allowed: Cell = [
    from[0] + clamp(to[0] - from[0], -kept.top, rows - 1 - kept.bottom),
    from[1] + clamp(to[1] - from[1], -west, east),
  ];
  return {
    ...zone,
    anchor: shifted(zone.anchor, from, allowed),
    handle: shifted(zone.handle, from, allowed),
  };
}

/** A place on a zone's outline by which it is resized. */
export interface Grip {
  /** As a row and a column, which need not be whole. */
  place: Cell;
  /** The same zone, described so that its `handle` is the cell at this grip. */
  held: Zone;
}

export function gripsOf(zone: Zone): Grip[] {
  const { top, left, bottom, right } = boxOf(zone);
  const grip = (anchor: Cell, handle: Cell, down: number, across: number): Grip => ({
    place: [handle[0] + down / 2, handle[1] + across / 2],
    held: { ...zone, anchor, handle },
  });
  if (zone.shape === "rect") {
    return [
      grip([bottom, right], [top, left], -1, -1),
      grip([bottom, left], [top, right], -1, 1),
      grip([top, right], [bottom, left], 1, -1),
      grip([top, left], [bottom, right], 1, 1),
    ];
  }
  const [row, col] = zone.anchor;
  return [
    grip(zone.anchor, [top, col], -1, 0),
    grip(zone.anchor, [row, left], 0, -1),
    grip(zone.anchor, [row, right], 0, 1),
    grip(zone.anchor, [bottom, col], 1, 0),
  ];
}
