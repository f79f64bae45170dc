import type { Shape } from "gridroute";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { NumberField } from "../controls/fields";
import { Section } from "../controls/section";
import { blank } from "../examples/buildings";
import { longestSide } from "../scene/terrain";
import { openScene } from "../state/opening";

export function NewMapPanel({ shape }: { shape: Shape }): VNode {
  const [[rows, cols], setShape] = useState(shape);
  return (
    <Section title="Another size">
      <div class="fields">
        <div class="pair">
          <NumberField
            label="Rows"
            min={1}
            max={longestSide}
            value={rows}
            onChange={(to) => setShape([to, cols])}
          />
          <NumberField
            label="Columns"
            min={1}
            max={longestSide}
            value={cols}
            onChange={(to) => setShape([rows, to])}
          />
        </div>
        <button type="button" onClick={() => openScene(blank([rows, cols]))}>
          Start a new map
        </button>
      </div>
    </Section>
  );
}
