// Labelled controls. One with a `whyNot` is disabled, and says that beneath it.
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";

import { longestName } from "../scene/limits";
import { numberText, oneLine } from "../words";

interface Common<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  whyNot?: string;
}

interface Wiring {
  id: string;
  disabled: boolean;
  "aria-describedby": string | undefined;
}

interface FieldProps {
  label: string;
  whyNot?: string;
  fault?: string;
  children: (wiring: Wiring) => ComponentChildren;
}

function Field({ label, whyNot, fault, children }: FieldProps): VNode {
  const id = useId();
  const remark = whyNot ?? fault;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({
        id,
        disabled: whyNot !== undefined,
        "aria-describedby": remark && `${id}-remark`,
      })}
      {remark && (
        <p id={`${id}-remark`} class={whyNot ? "remark" : "remark fault"}>
          {remark}
        </p>
      )}
    </div>
  );
}

export type Options<Value> = readonly (readonly [value: Value, label: string])[];

export function SelectField<Value>(props: Common<Value> & { options: Options<Value> }): VNode {
  const { label, value, options, whyNot, onChange } = props;
  const choose = ({ selectedIndex }: HTMLSelectElement): void => {
    const option = options[selectedIndex];
    if (option) onChange(option[0]);
  };
  return (
    <Field label={label} whyNot={whyNot}>
      {(wiring) => (
        <select
          {...wiring}
          value={options.findIndex(([each]) => each === value)}
          onChange={(event) => choose(event.currentTarget)}
        >
          {options.map(([, text], i) => (
            <option key={i} value={i}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface NumberProps extends Common<number> {
  min: number;
  max: number;
  /** Left out, it takes whole numbers only. */
  step?: number;
}

/** What is typed counts as soon as it is valid, and stays as typed until the field is left. */
export function NumberField({
  label,
  value,
  min,
  max,
  step,
  whyNot,
  onChange,
}: NumberProps): VNode {
  const [typed, setTyped] = useState<{ text: string; over: number; isValid: boolean }>();
  const shown = typed?.over === value ? typed : undefined;
  const take = ({ value: text, valueAsNumber: number }: HTMLInputElement): void => {
    const isValid =
      number >= min && number <= max && (step !== undefined || Number.isInteger(number));
    setTyped({ text, over: isValid ? number : value, isValid });
    if (isValid && number !== value) onChange(number);
  };
  const fault =
    shown?.isValid === false
      ? `Enter a ${step ? "" : "whole "}number from ${numberText(min)} to ${numberText(max)}.`
      : undefined;
  return (
    <Field label={label} whyNot={whyNot} fault={fault}>
      {(wiring) => (
        <input
          {...wiring}
          type="number"
          {...{ min, max, step }}
          value={shown?.text ?? value}
          aria-invalid={fault !== undefined}
          onInput={(event) => take(event.currentTarget)}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

export function TextField({
  label,
  value,
  hint,
  onChange,
}: Common<string> & { hint?: string }): VNode {
  return (
    <Field label={label}>
      {(wiring) => (
        <input
          {...wiring}
          type="text"
          value={value}
          placeholder={hint}
          maxLength={longestName}
          spellcheck={false}
          onInput={(event) => onChange(oneLine(event.currentTarget.value))}
        />
      )}
    </Field>
  );
}

export function CheckField({ label, value, whyNot, onChange }: Common<boolean>): VNode {
  return (
    <Field label={label} whyNot={whyNot}>
      {(wiring) => (
        <input
          {...wiring}
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}
