import type { Cell } from "gridroute";

import type { Item } from "../scene/items";
import type { Scene } from "../scene/scene";

/** Where a drag begins, whether by a mouse, a finger or the keyboard. */
export interface Press {
  cell: Cell;
  /** How far from the press a place is drawn. Within 1, it is near enough to be taken hold of. */
  gapTo: (place: Cell) => number;
}

/** A drag that changes the scene. */
export interface Edit {
  /** The scene once the drag has come to `cell`; nothing to leave it as it was last. */
  to: (cell: Cell) => Scene | undefined;
  /** What it selects. */
  item?: Item;
  /** Whether it joins two places, and so shows a line between them. */
  isTie?: boolean;
}
