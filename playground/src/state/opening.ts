// The three ways in for another scene: an example, a file and a link.
import { batch, signal } from "@preact/signals";

import { type Example, sceneOf } from "../examples/examples";
import type { ReadingOptions } from "../files/reading_options";
import { sceneIn } from "../keep/link";
import { extentOf, type Scene } from "../scene/scene";
import { apart } from "../search/thread";
import { messageOf, sentence } from "../words";
import { type Notice, notice, warn } from "./notice";
import { choose } from "./settings";
import { replaceScene } from "./work";

const unchanged = "Your work is as it was.";

export function openScene(scene: Scene, news?: Notice): void {
  batch(() => {
    replaceScene(scene);
    choose({ tool: undefined, camera: undefined });
    notice.value = news;
  });
}

export function openExample(example: Example): void {
  openScene(sceneOf(example));
}

/** The file that was given last, and how it was read. */
export const lastReading = signal<{ file: File; options: ReadingOptions }>();

export async function openFile(file: File, options: ReadingOptions = {}): Promise<void> {
  const reading = { file, options };
  const waiting: Notice = { tone: "news", lines: [`Reading ${file.name}…`] };
  [lastReading.value, notice.value] = [reading, waiting];
  try {
    const { scene, kind, doubts } = await apart((engine) => engine.readMap(file, options));
    if (lastReading.value !== reading) return;
    const news = `Read ${file.name} as ${kind}, with ${extentOf(scene).join("×")} cells.`;
    openScene(scene, {
      tone: "news",
      lines: [news, ...doubts.map((doubt) => `${doubt}.`)],
      canReread: true,
    });
  } catch (error) {
    if (lastReading.value !== reading) return;
    notice.value = { tone: "trouble", lines: [`${messageOf(error)}.`, unchanged], canReread: true };
  }
}

/** It takes the link out of the address, so that a reload keeps the edits that follow. */
export async function openLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  try {
    openScene(await sceneIn(fragment));
  } catch (error) {
    warn(sentence(messageOf(error)), unchanged);
  }
  history.replaceState(null, "", location.pathname + location.search);
}
