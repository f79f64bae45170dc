// A link, pictures, the map and code.
import { Download } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { CopyButton } from "../controls/buttons";
import { Dialog } from "../controls/dialog";
import { Fault } from "../controls/fault";
import { fileNameOf } from "../files/map_file";
import { saveMap, savePng, saveSvg } from "../files/saving";
import type { Scene } from "../scene/scene";
import { apart } from "../search/thread";
import { present } from "../state/work";
import { messageOf, numberText, sentence } from "../words";
import { Code } from "./code";

/** Some chat and mail programs cut a longer link. */
const longestSafeLink = 4000;

function Link({ scene }: { scene: Scene }): VNode {
  const [link, setLink] = useState("");
  const [error, setError] = useState<unknown>();
  useEffect(() => {
    apart((engine) => engine.fragmentOf(scene)).then(
      (fragment) => setLink(new URL(`#${fragment}`, location.href).href),
      setError,
    );
  }, [scene]);
  if (error !== undefined) return <Fault text={sentence(messageOf(error))} />;
  return (
    <>
      <div class="row">
        <input
          type="text"
          readOnly
          aria-label="Link to this scene"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label="Copy the link" text={link} />
      </div>
      {link.length > longestSafeLink && (
        <p class="remark">
          It holds the whole scene in {numberText(link.length)} characters, and some chat programs
          cut a link so long.
        </p>
      )}
    </>
  );
}

function Files({ scene }: { scene: Scene }): VNode {
  const [error, setError] = useState<unknown>();
  const savers = { "SVG picture": saveSvg, "PNG picture": savePng, [fileNameOf(scene)]: saveMap };
  return (
    <>
      <div class="row">
        {Object.entries(savers).map(([label, save]) => (
          <button
            key={label}
            type="button"
            onClick={() => void save(scene).then(() => setError(undefined), setError)}
          >
            <Download size={16} />
            {label}
          </button>
        ))}
      </div>
      {error !== undefined && <Fault text={sentence(messageOf(error))} />}
    </>
  );
}

export function TakeAway({ onClose }: { onClose: () => void }): VNode {
  const scene = present.value;
  return (
    <Dialog title="Take it away" onClose={onClose}>
      <h3>A link that restores this scene</h3>
      <Link scene={scene} />
      <h3>Files</h3>
      <Files scene={scene} />
      <h3>Code that gives the same answer</h3>
      <Code scene={scene} />
    </Dialog>
  );
}
