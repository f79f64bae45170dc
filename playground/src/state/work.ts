// The scene, with its history.
import { batch, computed, signal } from "@preact/signals";

import { firstExample, sceneOf } from "../examples/examples";
import { countOf, type Item, removed } from "../scene/items";
import { extentOf, type Scene } from "../scene/scene";

/** Both lists begin with the scene that is nearest to the present. */
export interface History {
  past: Scene[];
  present: Scene;
  future: Scene[];
}

const mostSteps = 200;
const rememberedCells = 2 ** 28;

export const history = signal<History>({ past: [], present: sceneOf(firstExample), future: [] });
/** What the scene would be if the drag that is going on ended now. */
export const draft = signal<Scene>();
export const present = computed(() => history.value.present);
export const scene = computed(() => draft.value ?? present.value);

const picked = signal<Item>();
export const selection = computed(() => {
  const item = picked.value;
  return item && item.index < countOf(scene.value, item.kind) ? item : undefined;
});

export function select(item: Item | undefined): void {
  picked.value = item;
}

/** In cells, as if it shared nothing with other scenes. A zone or a hold weighs as much as many. */
function weightOf(each: Scene): number {
  const perItem = 64;
  if (each.kind === "climb") return perItem * each.holds.length;
  const [rows, cols] = extentOf(each);
  return rows * cols + perItem * each.zones.length;
}

/** With about so many cells on each side at most, but always with one step. */
export function trimmed(whole: History, mostCells: number): History {
  const nearest = (scenes: Scene[]): Scene[] => {
    let cells = 0;
    return scenes
      .filter((each, i) => (cells += weightOf(each)) <= mostCells || i === 0)
      .slice(0, mostSteps);
  };
  return { past: nearest(whole.past), present: whole.present, future: nearest(whole.future) };
}

let lastField: string | undefined;

/** Changes that follow each other in one `field` are one step of the history. */
export function commit(next: Scene, field?: string): void {
  const { past, present: before } = history.value;
  batch(() => {
    draft.value = undefined;
    if (next === before) return;
    const joins = field !== undefined && field === lastField;
    history.value = trimmed(
      { past: joins ? past : [before, ...past], present: next, future: [] },
      rememberedCells,
    );
    lastField = field;
  });
}

/** The next change is a step of its own, whatever its field. */
export function endStep(): void {
  lastField = undefined;
}

export function remove(item: Item): void {
  const now = scene.value;
  if (now.kind === "climb") return;
  batch(() => {
    select(undefined);
    commit(removed(now, item));
  });
}

function travel(from: "past" | "future", to: "past" | "future"): void {
  const now = history.value;
  const [next, ...rest] = now[from];
  if (!next || draft.value) return;
  endStep();
  history.value = { ...now, [from]: rest, present: next, [to]: [now.present, ...now[to]] };
}

export function undo(): void {
  travel("past", "future");
}

export function redo(): void {
  travel("future", "past");
}
