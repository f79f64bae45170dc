// The scene as a command, in Python and in JavaScript.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";

import { CopyButton } from "../controls/buttons";
import { Choice } from "../controls/choice";
import { CheckField } from "../controls/fields";
import { contentsOf, entriesOf } from "../files/map_file";
import type { Scene } from "../scene/scene";
import { writeCommand } from "../snippets/command";
import { writeJavaScript } from "../snippets/javascript";
import { writePython } from "../snippets/python";
import { mapSourceOf, type Writer } from "../snippets/snippet";

/** A larger map would swamp a terminal, so at first the code reads it from its file. */
const mostEmbeddedAtFirst = 20_000;
const mostEmbedded = 300_000;

interface Language {
  write: Writer;
  setUp: string;
}

const command = { write: writeCommand, setUp: "“make” builds the command as build/gridroute" };
const languages = [
  { label: "Command", value: command },
  { label: "Python", value: { write: writePython, setUp: "“pip install .” installs the package" } },
  {
    label: "JavaScript",
    value: { write: writeJavaScript, setUp: "“make js” builds the npm package" },
  },
];

export function Code({ scene }: { scene: Scene }): VNode {
  const [language, setLanguage] = useState<Language>(command);
  const [isEmbedded, setEmbedded] = useState(entriesOf(scene) <= mostEmbeddedAtFirst);
  const map = useMemo(() => mapSourceOf(scene, isEmbedded), [scene, isEmbedded]);
  const code = useMemo(() => language.write(scene, map), [language, scene, map]);
  const at = map.text === undefined ? code.length : code.lastIndexOf(`\n${map.text}`) + 1;
  const hasFile = contentsOf(scene) !== "open";
  return (
    <>
      <div class="row">
        <Choice label="Language" options={languages} value={language} onChange={setLanguage} />
        <CopyButton label="Copy the code" text={code} />
      </div>
      <pre tabIndex={0} role="region" aria-label="Code">
        {code.slice(0, at)}
        {map.text && <span class="embedded">{map.text}</span>}
        {code.slice(at + (map.text?.length ?? 0))}
      </pre>
      {hasFile && (
        <CheckField
          label="Put the map in the code"
          whyNot={entriesOf(scene) > mostEmbedded ? "This map is too large for that." : undefined}
          value={isEmbedded}
          onChange={setEmbedded}
        />
      )}
      {hasFile && !isEmbedded && (
        <p class="remark">Save {map.name} above, and run the code in the same folder.</p>
      )}
      <p class="remark">In a checkout of gridroute, {language.setUp}.</p>
    </>
  );
}
