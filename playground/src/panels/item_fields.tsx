// The numbers and the name of one thing on the map.
import type { Cell } from "gridroute";
import type { VNode } from "preact";

import { CheckField, NumberField, TextField } from "../controls/fields";
import { isItem, type Item, labelOf, pinsOf } from "../scene/items";
import { ranges } from "../scene/limits";
import { extentOf, type GridScene, type Link, type Net, type Zone } from "../scene/scene";
import { nearestCell } from "../scene/terrain";
import { boxOf, movedZone, radiusOf, rectZone, roundZone } from "../scene/zones";
import { commit } from "../state/work";

interface Props {
  scene: GridScene;
  item: Item;
}

function change(next: GridScene | undefined, { kind, index }: Item, part: string): void {
  if (next) commit(next, `${kind} ${index} ${part}`);
}

interface CellProps {
  scene: GridScene;
  role?: string;
  cell: Cell;
  onChange: (cell: Cell) => void;
}

function CellFields({ scene, role, cell: [row, col], onChange }: CellProps): VNode {
  const [rows, cols] = extentOf(scene);
  return (
    <div class="pair">
      <NumberField
        label={role ? `${role} row` : "Row"}
        min={0}
        max={rows - 1}
        value={row}
        onChange={(to) => onChange([to, col])}
      />
      <NumberField
        label={role ? `${role} column` : "Column"}
        min={0}
        max={cols - 1}
        value={col}
        onChange={(to) => onChange([row, to])}
      />
    </div>
  );
}

function ZoneFields({ scene, item, zone }: Props & { zone: Zone }): VNode {
  const extent = extentOf(scene);
  const set = (next: Zone, part: string): void =>
    change({ ...scene, zones: scene.zones.with(item.index, next) }, item, part);
  const { shape, name } = zone;
  const { top, left, bottom, right } = boxOf(zone);
  const [height, width] = [bottom - top + 1, right - left + 1];
  const place = shape === "rect" ? nearestCell(extent, [top, left]) : zone.anchor;
  return (
    <>
      {scene.kind !== "zones" && (
        <TextField
          label="Name"
          value={name}
          onChange={(typed) => set({ ...zone, name: typed }, "name")}
        />
      )}
      <CellFields
        scene={scene}
        cell={place}
        onChange={(cell) => set(movedZone(scene, zone, place, cell), "place")}
      />
      {shape === "rect" ? (
        <div class="pair">
          <NumberField
            label="Height"
            min={1}
            max={extent[0] - top}
            value={height}
            onChange={(rows) => set(rectZone(place, [rows, width], name), "size")}
          />
          <NumberField
            label="Width"
            min={1}
            max={extent[1] - left}
            value={width}
            onChange={(cols) => set(rectZone(place, [height, cols], name), "size")}
          />
        </div>
      ) : (
        <NumberField
          label="Radius"
          {...ranges.distance}
          value={radiusOf(zone)}
          onChange={(radius) => set(roundZone(shape, place, radius, name), "size")}
        />
      )}
    </>
  );
}

function LinkFields({ scene, item, link }: Props & { link: Link }): VNode {
  const set = (next: Link, part: string): void =>
    change({ ...scene, links: scene.links.with(item.index, next) }, item, part);
  return (
    <>
      <NumberField
        label="Link cost"
        {...ranges.price}
        step={0.5}
        value={link.cost}
        onChange={(cost) => set({ ...link, cost }, "cost")}
      />
      <CheckField
        label="Both ways"
        value={link.bothWays}
        onChange={(bothWays) => set({ ...link, bothWays }, `ways ${String(bothWays)}`)}
      />
    </>
  );
}

function NetFields({ scene, item, net }: Props & { net: Net }): VNode {
  const box = (index: number): string => labelOf(scene, { kind: "zone", index });
  const rename = (name: string): void =>
    change({ ...scene, nets: scene.nets.with(item.index, { ...net, name }) }, item, "name");
  return (
    <>
      <TextField label="Name" value={net.name} onChange={rename} />
      <p class="remark">
        {box(net.from)} → {box(net.to)}
      </p>
    </>
  );
}

export function ItemFields({ scene, item }: Props): VNode {
  const { kind, index } = item;
  const zone = kind === "zone" && scene.zones[index];
  const link = kind === "link" && scene.links[index];
  const net = kind === "net" && scene.nets[index];
  return (
    <>
      {pinsOf(scene)
        .filter((pin) => isItem(pin.item, kind, index))
        .map(({ role, cell, movedTo }) => (
          <CellFields
            key={role}
            {...{ scene, role, cell }}
            onChange={(to) => change(movedTo(to), item, role ?? "place")}
          />
        ))}
      {zone && <ZoneFields {...{ scene, item, zone }} />}
      {link && <LinkFields {...{ scene, item, link }} />}
      {net && <NetFields {...{ scene, item, net }} />}
    </>
  );
}
