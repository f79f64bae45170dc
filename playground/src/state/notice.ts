import { signal } from "@preact/signals";

export interface Notice {
  tone: "news" | "trouble";
  lines: string[];
  /** Whether it is about the last file, which can be read again with other options. */
  canReread?: boolean;
}

export const notice = signal<Notice>();

export function warn(...lines: string[]): void {
  notice.value = { tone: "trouble", lines };
}
