import { type Remote, wrap } from "comlink";

import type { Engine } from "./worker";

export class Cancelled extends Error {}

/** A worker with the engine in it. */
export class Thread {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly engine = wrap<Engine>(this.worker);
  private readonly waiting = new Set<(reason: Error) => void>();
  private failure: Error | undefined;
  isReady = false;

  constructor() {
    this.worker.addEventListener("error", ({ message }) => {
      this.end(new Error(`the engine could not start: ${message || "its file did not load"}`));
    });
  }

  get hasEnded(): boolean {
    return this.failure !== undefined;
  }

  /** Waits until the engine has loaded. */
  async start(): Promise<void> {
    this.isReady = await this.run((engine) => engine.ready());
  }

  /** It is rejected if the thread ends first. */
  run<Value>(call: (engine: Remote<Engine>) => Promise<Value>): Promise<Value> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      void call(this.engine)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  end(reason: Error = new Cancelled()): void {
    this.worker.terminate();
    this.failure = reason;
    for (const reject of this.waiting) reject(this.failure);
  }
}

/** Does one job on a thread of its own, where no newer question can cancel it. */
export async function apart<Value>(
  call: (engine: Remote<Engine>) => Promise<Value>,
): Promise<Value> {
  const thread = new Thread();
  try {
    return await thread.run(call);
  } finally {
    thread.end();
  }
}
