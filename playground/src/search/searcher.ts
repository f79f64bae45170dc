import type { Scene } from "../scene/scene";
import { messageOf } from "../words";
import { Changes } from "./changes";
import type { Result } from "./outcome";
import { Thread } from "./thread";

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
  private waiting: Scene | undefined;
  private isBusy = false;
  private isOverdue = false;

  constructor(private readonly onAnswer: (answer: Answer) => void) {}

  ask(scene: Scene): void {
    this.waiting = scene;
    if (!this.isBusy) void this.serve();
    else if (this.isOverdue) this.thread.end();
  }

  private async serve(): Promise<void> {
    this.isBusy = true;
    while (this.waiting) await this.answer(this.waiting);
    this.isBusy = false;
  }

  private async answer(first: Scene): Promise<void> {
    let scene = first;
    let timer: number | undefined;
    try {
      if (this.thread.hasEnded) [this.thread, this.changes] = [new Thread(), new Changes()];
      await this.thread.run((engine) => engine.ready());
      [scene, this.waiting] = [this.waiting ?? scene, undefined];
      timer = setTimeout(() => {
        this.isOverdue = true;
        if (this.waiting) this.thread.end();
      }, patience);
      const reply = await this.thread.run((engine) =>
        engine.answer(this.changes.packRequest(scene)),
      );
      this.onAnswer({ ...this.changes.unpackReply(reply), scene });
    } catch (error) {
      if (this.waiting === scene) this.waiting = undefined;
      if (this.waiting) return;
      this.onAnswer({
        scene,
        outcome: { kind: "error", message: messageOf(error) },
        milliseconds: 0,
      });
    } finally {
      clearTimeout(timer);
      this.isOverdue = false;
    }
  }
}
