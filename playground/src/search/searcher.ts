import type { Scene } from "../scene/scene";
import { messageOf } from "../words";
import { Changes } from "./changes";
import type { Result } from "./outcome";
import { Cancelled, Thread } from "./thread";

export interface Answer extends Result {
  scene: Scene;
}

/**
 * A static host cannot share memory with a worker, so the only way to stop a search is to end its
 * thread. A new one takes about this many milliseconds to start, so a shorter search may finish.
 */
const patience = 300;

/** Answers the newest scene. Those that came in the meantime are never asked. */
export class Searcher {
  private thread = new Thread();
  private changes = new Changes();
  private wanted: Scene | undefined;
  private isBusy = false;
  /** The scene whose search has run out of patience. */
  private overdue: Scene | undefined;

  constructor(private readonly onAnswer: (answer: Answer) => void) {}

  ask(scene: Scene): void {
    this.wanted = scene;
    if (this.isBusy) this.cancelIfOutdated();
    else void this.serve();
  }

  private cancelIfOutdated(): void {
    if (this.overdue && this.overdue !== this.wanted) this.thread.end();
  }

  private async serve(): Promise<void> {
    this.isBusy = true;
    let answered: Scene | undefined;
    while (this.wanted && this.wanted !== answered) {
      const scene: Scene = this.wanted;
      const result = await this.search(scene).catch(failureOf);
      if (result) this.onAnswer({ ...result, scene });
      answered = result && scene;
    }
    this.isBusy = false;
  }

  /** Nothing if another scene has come while the thread was starting. */
  private async search(scene: Scene): Promise<Result | undefined> {
    if (this.thread.hasEnded) [this.thread, this.changes] = [new Thread(), new Changes()];
    if (!this.thread.isReady) await this.thread.start();
    if (scene !== this.wanted) return undefined;
    const timer = setTimeout(() => {
      this.overdue = scene;
      this.cancelIfOutdated();
    }, patience);
    try {
      const request = this.changes.packRequest(scene);
      return this.changes.unpackReply(await this.thread.run((engine) => engine.answer(request)));
    } finally {
      clearTimeout(timer);
      this.overdue = undefined;
    }
  }
}

function failureOf(error: unknown): Result | undefined {
  if (error instanceof Cancelled) return undefined;
  return { outcome: { kind: "error", message: messageOf(error) }, milliseconds: 0 };
}
