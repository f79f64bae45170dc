import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export interface Option<Value> {
  value: Value;
  label: string;
  icon?: ComponentChildren;
  /** Disables it. */
  whyNot?: string;
}

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
  /** A remark that stands under it. */
  children?: ComponentChildren;
}

/** A row of buttons, of which one is chosen. */
export function Choice<Value>({ label, value, options, onChange, children }: Props<Value>): VNode {
  const id = useId();
  const reasons = [...new Set(options.flatMap(({ whyNot }) => whyNot ?? []))];
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      <div class="options">
        {options.map((option) => (
          <label key={option.label} title={option.icon ? option.label : undefined}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.whyNot !== undefined}
              aria-describedby={option.whyNot && id}
              onChange={() => onChange(option.value)}
            />
            {option.icon}
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {reasons.length > 0 && (
        <p id={id} class="remark">
          {reasons.join(" ")}
        </p>
      )}
      {children}
    </div>
  );
}
