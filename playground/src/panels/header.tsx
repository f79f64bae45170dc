// The top of the page: the scenes, and the ways in and out.
import { computed } from "@preact/signals";
import { FolderOpen, Moon, Share2, Sun } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

import { IconButton } from "../controls/buttons";
import { examples } from "../examples/examples";
import logo from "../logo.svg";
import { openExample, openFile } from "../state/opening";
import { choose, theme } from "../state/settings";
import { present } from "../state/work";
import { TakeAway } from "./take_away";

const title = computed(() => present.value.title);

function Scenes(): VNode {
  return (
    <nav aria-label="Scenes">
      {examples.map((example) => (
        <button
          key={example.title}
          type="button"
          aria-current={example.title === title.value}
          onClick={() => openExample(example)}
        >
          {example.title}
        </button>
      ))}
    </nav>
  );
}

function OpenButton(): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const open = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) void openFile(file);
    // The same file may be picked again, after it was changed.
    input.value = "";
  };
  return (
    <>
      <button
        type="button"
        title="Open a text map, a Moving AI map, a CSV or an image"
        onClick={() => picker.current?.click()}
      >
        <FolderOpen size={16} />
        <span>Open</span>
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
    </>
  );
}

export function Header(): VNode {
  const [isTaking, setTaking] = useState(false);
  const other = theme.value === "dark" ? "light" : "dark";
  return (
    <header>
      <h1>
        <img src={logo} alt="" width={26} height={26} />
        gridroute
      </h1>
      <Scenes />
      <div class="actions">
        <OpenButton />
        <button type="button" class="primary" onClick={() => setTaking(true)}>
          <Share2 size={16} />
          <span>Take away</span>
        </button>
        <IconButton
          icon={other === "dark" ? Moon : Sun}
          label={`Use the ${other} theme`}
          onClick={() => choose({ theme: other })}
        />
      </div>
      {isTaking && <TakeAway onClose={() => setTaking(false)} />}
    </header>
  );
}
