// The engine's answer for the scene.
import { computed, effect, signal } from "@preact/signals";

import { identityOf } from "../scene/scene";
import { type Answer, Searcher } from "../search/searcher";
import { scene } from "./work";

const latest = signal<Answer>();
const searcher = new Searcher((given) => (latest.value = given));

/** It may lag behind the edits, but always fits the map in kind and size. */
export const answer = computed(() => {
  const given = latest.value;
  const isForThisMap =
    given?.scene.kind === scene.value.kind && identityOf(given.scene) === identityOf(scene.value);
  return isForThisMap ? given : undefined;
});

export const isSearching = computed(() => answer.value?.scene !== scene.value);

export function forgetAnswer(): void {
  latest.value = undefined;
}

export function startAnswering(): void {
  effect(() => {
    searcher.ask(scene.value);
  });
}
