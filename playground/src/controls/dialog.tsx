import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

import { IconButton } from "./buttons";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props): VNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => ref.current?.showModal(), []);
  return (
    <dialog ref={ref} aria-labelledby={id} closedby="any" onClose={onClose}>
      <div class="heading">
        <h2 id={id}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={() => ref.current?.close()} />
      </div>
      {children}
    </dialog>
  );
}
