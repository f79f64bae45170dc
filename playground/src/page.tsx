// The whole page, and what it listens for as a whole.
import { signal } from "@preact/signals";
import type { VNode } from "preact";

import { unsaved } from "./keep/storage";
import { Legend } from "./map/legend";
import { Stage } from "./map/stage";
import { Header } from "./panels/header";
import { Notices } from "./panels/notice";
import { Sidebar } from "./panels/sidebar";
import { Toolbar } from "./panels/toolbar";
import { warn } from "./state/notice";
import { openFile, openLink } from "./state/opening";
import { endStep, redo, undo } from "./state/work";

const isFileOver = signal(false);

function onDragOver(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  isFileOver.value = true;
}

function onDrop(event: DragEvent): void {
  isFileOver.value = false;
  const [file, another] = event.dataTransfer?.files ?? [];
  if (!file) return;
  event.preventDefault();
  if (another) warn("Drop one file at a time.");
  else void openFile(file);
}

/** A text field keeps these keys for its own text. */
function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = (event.target as Element).matches("textarea, input[type=text], dialog *");
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isTyping) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
}

export function listenToWindow(): void {
  window.addEventListener("dragover", onDragOver);
  window.addEventListener(
    "dragleave",
    ({ relatedTarget }) => (isFileOver.value &&= relatedTarget !== null),
  );
  window.addEventListener("drop", onDrop);
  window.addEventListener("keydown", onKeyDown);
  window.addEventListener("focusout", endStep);
  window.addEventListener("hashchange", () => void openLink());
  window.addEventListener("beforeunload", (event) => {
    if (unsaved.value > 0) event.preventDefault();
  });
}

function DropHint(): VNode | null {
  return isFileOver.value ? (
    <p class="drop-hint">Drop a text map, a Moving AI map, a CSV or an image</p>
  ) : null;
}

export function Page(): VNode {
  return (
    <>
      <Header />
      <main>
        <Toolbar />
        <div class="map">
          <Stage />
          <Notices />
          <DropHint />
        </div>
        <Legend />
      </main>
      <Sidebar />
    </>
  );
}
