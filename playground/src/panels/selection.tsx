// A list of all that is on the map, and the fields of the one that is selected.
import { computed } from "@preact/signals";
import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";

import { SelectField } from "../controls/fields";
import { Section } from "../controls/section";
import { canRemove, isItem, itemsOf, labelOf } from "../scene/items";
import { present, remove, scene, select, selection } from "../state/work";
import { ItemFields } from "./item_fields";

// The list may be thousands long, so it waits for the end of a drag.
const items = computed(() => {
  const now = present.value;
  return now.kind === "climb"
    ? []
    : itemsOf(now).map((item) => [item, labelOf(now, item)] as const);
});

function Picker(): VNode {
  const [chosen] =
    items.value.find(([{ kind, index }]) => isItem(selection.value, kind, index)) ?? [];
  return (
    <SelectField
      label="Selected"
      value={chosen}
      options={[[undefined, "Nothing"], ...items.value]}
      onChange={select}
    />
  );
}

function Selected(): VNode | null {
  const [now, item] = [scene.value, selection.value];
  if (!item || now.kind === "climb") return null;
  return (
    <>
      <ItemFields scene={now} item={item} />
      {canRemove(item) && (
        <button
          type="button"
          onClick={({ currentTarget }) => {
            currentTarget.closest("section")?.querySelector("select")?.focus();
            remove(item);
          }}
        >
          <Trash2 size={16} />
          Remove
        </button>
      )}
    </>
  );
}

export function SelectionPanel(): VNode | null {
  if (items.value.length === 0) return null;
  return (
    <Section title="On the map">
      <div class="fields">
        <Picker />
        <Selected />
      </div>
    </Section>
  );
}
