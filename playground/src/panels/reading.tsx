// The options with which the last file can be read again.
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../controls/dialog";
import { CheckField, NumberField, type Options, SelectField, TextField } from "../controls/fields";
import { isImage, type ReadingOptions } from "../files/reading_options";
import { openFile } from "../state/opening";

const meanings: Options<ReadingOptions["numbers"]> = [
  [undefined, "Work it out"],
  ["walls", "Walls, and 0 is free"],
  ["costs", "Costs"],
];

const headers: Options<boolean | undefined> = [
  [undefined, "Work it out"],
  [true, "Yes"],
  [false, "No"],
];

interface FieldsProps {
  options: ReadingOptions;
  set: (changes: ReadingOptions) => void;
}

function TextFields({ options, set }: FieldsProps): VNode {
  const text = (
    name: "legend" | "walls" | "separator",
  ): { value: string; onChange: (value: string) => void } => ({
    value: options[name] ?? "",
    onChange: (value) => set({ [name]: value || undefined }),
  });
  return (
    <>
      <SelectField
        label="Numbers are"
        options={meanings}
        value={options.numbers}
        onChange={(numbers) => set({ numbers })}
      />
      <TextField label="Legend" hint="~=3 T=wall" {...text("legend")} />
      <TextField label="Walls" hint="All the characters that are walls" {...text("walls")} />
      <TextField label="Separator" hint="One character, tab or space" {...text("separator")} />
      <SelectField
        label="Header"
        options={headers}
        value={options.header}
        onChange={(header) => set({ header })}
      />
      <NumberField
        label="Skip lines"
        min={0}
        max={1000}
        value={options.skip ?? 0}
        onChange={(skip) => set({ skip: skip || undefined })}
      />
    </>
  );
}

interface Props {
  file: File;
  options: ReadingOptions;
  onClose: () => void;
}

export function ReadingDialog({ file, options: first, onClose }: Props): VNode {
  const [options, setOptions] = useState(first);
  const set = (changes: ReadingOptions): void => setOptions({ ...options, ...changes });
  return (
    <Dialog title={`How to read ${file.name}`} onClose={onClose}>
      <form class="fields" method="dialog" noValidate onSubmit={() => void openFile(file, options)}>
        {isImage(file) ? (
          <NumberField
            label="Threshold"
            min={0}
            max={1}
            step={0.05}
            value={options.threshold ?? 0.5}
            onChange={(threshold) => set({ threshold })}
          />
        ) : (
          <TextFields options={options} set={set} />
        )}
        <CheckField
          label="Invert"
          value={options.invert ?? false}
          onChange={(invert) => set({ invert })}
        />
        <button type="submit" class="primary">
          Read again
        </button>
      </form>
    </Dialog>
  );
}
