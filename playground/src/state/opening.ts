// The three ways in for another scene: an example, a file and a link.
import { batch, signal } from "@preact/signals";

import { type Example, sceneOf } from "../examples/examples";
import type { Reading } from "../files/reading";
import type { ReadingOptions } from "../files/reading_options";
import { problemOf } from "../judge/inputs";
import { sceneIn } from "../keep/link";
import { mishap } from "../keep/storage";
import { extentOf, type Scene } from "../scene/scene";
import { apart } from "../search/thread";
import { ended, messageOf, sentence } from "../words";
import { forgetAnswer } from "./answer";
import { type Notice, notice, warn } from "./notice";
import { choose } from "./settings";
import { commit, present, select } from "./work";

const unchanged = "Your work is as it was.";

/** A file that is still being read gives way to whatever is opened after it. */
let openings = 0;

export function openScene(scene: Scene, news?: Notice): void {
  ++openings;
  batch(() => {
    if (scene !== present.value) forgetAnswer();
    select(undefined);
    commit(scene);
    choose({ tool: undefined, camera: undefined });
    notice.value = news;
  });
}

export function openExample(example: Example): void {
  openScene(sceneOf(example));
}

/** The file that was given last, and how it was read. */
export const lastReading = signal<{ file: File; options: ReadingOptions }>();

function newsOf(file: File, { scene, kind, doubts }: Reading): Notice {
  const isMap = problemOf(scene) === undefined;
  const size = isMap ? `, with ${extentOf(scene).join("×")} cells` : "";
  return {
    tone: "news",
    lines: [`Read ${file.name} as ${kind}${size}.`, ...doubts.map(ended)],
    canReread: isMap,
  };
}

/** Without options, a judge's scene takes an input of its problem too. */
export async function openFile(file: File, given?: ReadingOptions): Promise<void> {
  const turn = ++openings;
  const options = given ?? {};
  const problem = given ? undefined : problemOf(present.value);
  lastReading.value = { file, options };
  notice.value = { tone: "news", lines: [`Opening ${file.name}…`] };
  try {
    const reading = await apart((engine) => engine.readMap(file, options, problem));
    if (turn === openings) openScene(reading.scene, newsOf(file, reading));
  } catch (error) {
    const lines = [ended(messageOf(error)), unchanged];
    if (turn === openings) notice.value = { tone: "trouble", lines, canReread: true };
  }
}

/** Where the work is stored, it takes the link out of the address, so that a reload keeps later edits. */
export async function openLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  try {
    openScene(await sceneIn(fragment));
  } catch (error) {
    warn(sentence(messageOf(error)), unchanged);
  }
  if (mishap.value !== "denied")
    history.replaceState(null, "", location.pathname + location.search);
}
