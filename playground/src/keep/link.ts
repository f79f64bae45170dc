// A scene as the part of a link after the #. docs/playground.md has the format.
import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";

import type { Scene } from "../scene/scene";
import { longestSide, shapeOf, type Terrain, terrainOf } from "../scene/terrain";
import { sceneSchema, wholeIn } from "./schema";

const version = 1;
/** Browsers open no longer address. */
const longestLink = 2_000_000;
/** Of the JSON. Without a bound, a short link could fill the memory. */
const mostBytes = 64e6;

const side = wholeIn({ min: 1, max: longestSide });
const packedTerrain = v.object({
  shape: v.strictTuple([side, side]),
  costs: v.array(v.number()),
  counts: v.array(wholeIn({ min: 1, max: longestSide ** 2 })),
});
type PackedTerrain = v.InferOutput<typeof packedTerrain>;

function packed(terrain: Terrain): PackedTerrain {
  const costs: number[] = [];
  const counts: number[] = [];
  let [last, count] = [terrain[0]?.[0] ?? 0, 0];
  for (const row of terrain) {
    for (const cost of row) {
      if (cost !== last) {
        costs.push(last);
        counts.push(count);
        [last, count] = [cost, 0];
      }
      ++count;
    }
  }
  return { shape: shapeOf(terrain), costs: [...costs, last], counts: [...counts, count] };
}

function unpacked({ shape, costs, counts }: PackedTerrain): Terrain {
  const cells = counts.reduce((sum, count) => sum + count, 0);
  if (cells !== shape[0] * shape[1] || costs.length !== counts.length) throw new RangeError();
  let [run, left] = [-1, 0];
  return terrainOf(shape, () => {
    left = (left || (counts[++run] ?? 0)) - 1;
    return costs[run] ?? NaN;
  });
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      if (bytes > mostBytes) throw new RangeError();
      controller.enqueue(chunk);
    },
  });
}

export async function fragmentOf(scene: Scene): Promise<string> {
  const json = new Blob([
    JSON.stringify(scene.kind === "climb" ? scene : { ...scene, terrain: packed(scene.terrain) }),
  ]);
  const deflated = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  if (json.size > mostBytes || deflated.byteLength * 4 > longestLink * 3) {
    throw new Error("this map is too detailed for a link; save it as a file instead");
  }
  return `v${version}.${fromUint8Array(new Uint8Array(deflated), true)}`;
}

async function decoded(letters: string): Promise<Scene> {
  const inflated = new Blob([toUint8Array(letters)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  const given = v.parse(
    v.looseObject({ terrain: v.optional(packedTerrain) }),
    await new Response(inflated.pipeThrough(limited())).json(),
  );
  return v.parse(sceneSchema, { ...given, terrain: given.terrain && unpacked(given.terrain) });
}

export async function sceneIn(fragment: string): Promise<Scene> {
  const [, given, letters = ""] = /^v(\d{1,9})\.([\w-]*)/.exec(fragment) ?? [];
  if (Number(given) > version) {
    throw new Error(`this link has version ${Number(given)}, and needs a newer playground`);
  }
  try {
    if (Number(given) !== version) throw new RangeError();
    return await decoded(letters);
  } catch (cause) {
    throw new Error("this link is damaged, and may have been cut short when it was copied", {
      cause,
    });
  }
}
