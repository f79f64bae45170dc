// Shapes as the `d` of an SVG path.
import type { Cell } from "gridroute";

import type { Zone } from "../../scene/scene";
import { type Box, boxOf } from "../../scene/zones";
import type { Point, Projection } from "../projection";

function text({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

export function line(points: readonly Point[]): string {
  return `M${points.map(text).join("L")}`;
}

export function polygon(points: readonly Point[]): string {
  return `${line(points)}Z`;
}

/** It leaves a gap at each jump. */
export function routeLine(
  view: Projection,
  waypoints: readonly Cell[],
  jumps: readonly number[] = [],
): string {
  return waypoints
    .map((cell, i) => (i === 0 || jumps.includes(i - 1) ? "M" : "L") + text(view.centreOf(cell)))
    .join("");
}

export function boxOutline(view: Projection, { top, left, bottom, right }: Box): string {
  const [a, b] = [view.pointOf([top - 0.5, left - 0.5]), view.pointOf([bottom + 0.5, right + 0.5])];
  return polygon([a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]);
}

/** All shapes run clockwise, so that several in one path fill their union. */
export function zoneOutline(view: Projection, zone: Zone): string {
  const box = boxOf(zone);
  if (zone.shape === "rect") return boxOutline(view, box);
  const [row, col] = zone.anchor;
  const [north, south] = [
    view.pointOf([box.top - 0.5, col]),
    view.pointOf([box.bottom + 0.5, col]),
  ];
  const [west, east] = [view.pointOf([row, box.left - 0.5]), view.pointOf([row, box.right + 0.5])];
  if (zone.shape === "diamond") return polygon([north, east, south, west]);
  const arc = `A${text({ x: east.x - north.x, y: east.y - north.y })} 0 0 1 `;
  return `M${text(north)}${arc}${text(south)}${arc}${text(north)}Z`;
}

/** The ground that a body of so many cells covers as its top left cell goes from `from` to `to`. */
export function sweep(view: Projection, from: Cell, to: Cell, [rows, cols]: Cell): string {
  const [a, b] = from[1] <= to[1] ? [from, to] : [to, from];
  const corner = ([row, col]: Cell, down: number, across: number): Point =>
    view.pointOf([row - 0.5 + down * rows, col - 0.5 + across * cols]);
  const [upper, lower] =
    a[0] <= b[0] ? [corner(a, 0, 1), corner(b, 1, 0)] : [corner(b, 0, 0), corner(a, 1, 1)];
  return polygon([
    corner(a, 0, 0),
    upper,
    corner(b, 0, 1),
    corner(b, 1, 1),
    lower,
    corner(a, 1, 0),
  ]);
}

/** An arrow's head whose tip is at `tip`, and which points away from `from`. */
export function arrowHead(from: Point, tip: Point, size: number): string {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): Point => ({
    x: tip.x - size * Math.cos(angle + turn),
    y: tip.y - size * Math.sin(angle + turn),
  });
  return polygon([tip, barb(0.45), barb(-0.45)]);
}
