// The page and a worker each remember the last map and the last shade, and send only what is new.
import type { Scene } from "../scene/scene";
import type { Row, Terrain } from "../scene/terrain";
import type { Result, Shade } from "./outcome";

export interface Request {
  /** Without its terrain. */
  scene: Scene;
  /** Null for each row that is the same as before. Left out, the whole terrain is. */
  rows?: (Row | null)[];
}

export type Reply = Omit<Result, "shade"> & { shade?: Shade | "same" };

/** One side's memory. The page packs requests and unpacks replies, and the worker does the rest. */
export class Changes {
  private terrain: Terrain = [];
  private shade: Shade | undefined;

  packRequest(scene: Scene): Request {
    if (scene.kind === "climb") return { scene };
    const before = this.terrain;
    this.terrain = scene.terrain;
    const rows =
      scene.terrain === before
        ? undefined
        : scene.terrain.map((row, i) => (row === before[i] ? null : row));
    return { scene: { ...scene, terrain: [] }, rows };
  }

  unpackRequest({ scene, rows }: Request): Scene {
    if (scene.kind === "climb") return scene;
    const before = this.terrain;
    if (rows) this.terrain = rows.flatMap((row, i) => row ?? before[i] ?? []);
    return { ...scene, terrain: this.terrain };
  }

  packReply(result: Result): Reply {
    const isSame = result.shade === this.shade;
    this.shade = result.shade;
    return isSame ? { ...result, shade: "same" } : result;
  }

  unpackReply(reply: Reply): Result {
    if (reply.shade !== "same") this.shade = reply.shade;
    return { ...reply, shade: this.shade };
  }
}
