// Keeps the work and the settings in the browser. Each tab has records of its own, so that it finds
// them again after a reload, and a new tab begins with those that were written last.
import { effect, type Signal, signal } from "@preact/signals";
import { createStore, del, get, getMany, set, update } from "idb-keyval";
import * as v from "valibot";

import type { Scene } from "../scene/scene";
import { settings, settingsSchema } from "../state/settings";
import { history, trimmed } from "../state/work";
import { sceneSchema } from "./schema";

const store = createStore("gridroute-playground", "version-1");
const mostTabs = 12;
/** All of the history is written after each edit, so only so many cells of it are. */
const storedCells = 2 ** 23;

/** How many records have changes that are not yet written. */
export const unsaved = signal(0);
/** What has gone wrong: the browser stores nothing, or some of what it had stored was unreadable. */
export const mishap = signal<"denied" | "damaged">();

/**
 * The name that this tab had, and the one that it has now. A copy of a tab gets the name of the
 * original, which is marked as in use until it is closed or reloaded.
 */
function claimTab(): [earlier: string | null, own: string] {
  const earlier = sessionStorage.getItem("gridroute-tab");
  const isInUse = sessionStorage.getItem("gridroute-in-use") === "true";
  const own = earlier === null || isInUse ? Math.random().toString(36).slice(2) : earlier;
  const mark = (inUse: boolean): void => sessionStorage.setItem("gridroute-in-use", String(inUse));
  sessionStorage.setItem("gridroute-tab", own);
  mark(true);
  addEventListener("pagehide", () => mark(false));
  addEventListener("pageshow", () => mark(true));
  return [earlier, own];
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
      .catch(() => (mishap.value = "denied"))
      .finally(() => {
        isWriting = false;
        --unsaved.value;
      });
  });
}

/** The one value, or none if it is damaged. */
function intact<Value>(schema: v.GenericSchema<unknown, Value>, stored: unknown): Value[] {
  const { success, output } = v.safeParse(schema, stored);
  if (!success) mishap.value = "damaged";
  return success ? [output] : [];
}

/** Each scene is checked alone, so that a damaged one does not take the others with it. */
function restoreHistory(stored: unknown): void {
  const scenes = (list: unknown[]): Scene[] => list.flatMap((each) => intact(sceneSchema, each));
  const outline = v.object({
    past: v.array(v.unknown()),
    present: v.unknown(),
    future: v.array(v.unknown()),
  });
  for (const given of intact(outline, stored)) {
    const [present = history.value.present, ...past] = scenes([given.present, ...given.past]);
    history.value = { past, present, future: scenes(given.future) };
  }
}

async function restore(tab: string): Promise<void> {
  const [work, choices] = await getMany<unknown>(
    [
      [tab, "history"],
      [tab, "settings"],
    ],
    store,
  );
  if (work !== undefined) restoreHistory(work);
  if (choices !== undefined) settings.value = intact(settingsSchema, choices)[0] ?? settings.value;
}

/** Restores what was kept, and keeps all later changes. */
export async function startKeeping(): Promise<void> {
  try {
    const [earlier, tab] = claimTab();
    const tabs = (await get<string[]>("tabs", store)) ?? [];
    await restore(tabs.find((each) => each === earlier) ?? tabs[0] ?? tab);
    keepWriting(settings, (value) => set([tab, "settings"], value, store));
    keepWriting(history, async (value) => {
      await Promise.all([set([tab, "history"], trimmed(value, storedCells), store), noteUse(tab)]);
    });
  } catch {
    mishap.value = "denied";
  }
}
