import type { LucideIcon } from "lucide-preact";
import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

interface IconProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** It keeps the focus, and a press must do nothing. */
  disabled?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled }: IconProps): VNode {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={onClick}
    >
      <Icon size={18} />
    </button>
  );
}

/** Only a secure page has the clipboard, so on any other it says to copy by hand. */
export function CopyButton({ label, text }: { label: string; text: string }): VNode {
  const [tried, setTried] = useState<{ text: string; words: string }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, words: "Copied" });
    } catch {
      setTried({ text, words: "Select it and copy it" });
    }
  };
  const words = tried?.text === text ? tried.words : label;
  return (
    <button type="button" aria-live="polite" disabled={text === ""} onClick={() => void copy()}>
      {words === "Copied" ? <Check size={16} /> : <Copy size={16} />}
      {words}
    </button>
  );
}
