// Keeps the work and the settings in the browser. Each tab has records of its own, so that it finds
// them again after a reload, and a new tab begins with those that were written last.
import { effect, type Signal, signal } from "@preact/signals";
import { createStore, del, get, set, update } from "idb-keyval";
import * as v from "valibot";

import { warn } from "../state/notice";
import { settings, settingsSchema } from "../state/settings";
import { history, trimmed } from "../state/work";
import { sceneSchema } from "./schema";

const store = createStore("gridroute-playground", "version-1");
const mostTabs = 12;
/** All of the history is written after each edit, so only so many cells of it are. */
const storedCells = 2 ** 23;

const scenes = v.array(sceneSchema);
const historySchema = v.object({ past: scenes, present: sceneSchema, future: scenes });

/** How many records have changes that are not yet written. */
export const unsaved = signal(0);

function ownTab(): string {
  const tab = sessionStorage.getItem("gridroute-tab") ?? Math.random().toString(36).slice(2);
  sessionStorage.setItem("gridroute-tab", tab);
  return tab;
}

/** Puts the tab first in the list, and forgets those that fall off its end. */
async function noteUse(tab: string): Promise<void> {
  let forgotten: string[] = [];
  const reordered = (tabs: string[] = []): string[] => {
    const all = [tab, ...tabs.filter((other) => other !== tab)];
    forgotten = all.splice(mostTabs);
    return all;
  };
  await update("tabs", reordered, store);
  await Promise.all(
    forgotten.flatMap((old) => [del([old, "history"], store), del([old, "settings"], store)]),
  );
}

function warnOfLoss(): void {
  warn(
    "This browser does not let the page store your work, so a reload would lose it. Keep a link instead.",
  );
}

/** Writes the signal's value whenever it changes, one write at a time. */
function keepWriting<Value>(source: Signal<Value>, write: (value: Value) => Promise<void>): void {
  let isWriting = false;
  const catchUp = async (): Promise<void> => {
    let written: Value;
    do {
      written = source.peek();
      await write(written);
    } while (written !== source.peek());
  };
  effect(() => {
    if (source.value === undefined || isWriting) return;
    isWriting = true;
    unsaved.value = unsaved.peek() + 1;
    void catchUp()
      .catch(warnOfLoss)
      .finally(() => {
        isWriting = false;
        --unsaved.value;
      });
  });
}

async function restore<Value>(
  key: IDBValidKey,
  target: Signal<Value>,
  schema: v.GenericSchema<unknown, Value>,
): Promise<void> {
  const stored: unknown = await get(key, store);
  if (stored === undefined) return;
  const { success, output } = v.safeParse(schema, stored);
  if (success) target.value = output;
  else warn("What this browser had stored is damaged, and could not be restored.");
}

/** Restores what was kept, and keeps all later changes. */
export async function startKeeping(): Promise<void> {
  try {
    const tab = ownTab();
    const tabs = (await get<string[]>("tabs", store)) ?? [];
    const source = tabs.includes(tab) ? tab : (tabs[0] ?? tab);
    await restore([source, "history"], history, historySchema);
    await restore([source, "settings"], settings, settingsSchema);
    keepWriting(settings, (value) => set([tab, "settings"], value, store));
    keepWriting(history, async (value) => {
      await Promise.all([set([tab, "history"], trimmed(value, storedCells), store), noteUse(tab)]);
    });
  } catch {
    warnOfLoss();
  }
}
