import "./styles/index.css";

import { effect } from "@preact/signals";
import { render } from "preact";

import { startKeeping } from "./keep/storage";
import { listenToWindow, Page } from "./page";
import { startAnswering } from "./state/answer";
import { openLink } from "./state/opening";
import { theme } from "./state/settings";

await startKeeping();
await openLink();
effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
startAnswering();
listenToWindow();
render(<Page />, document.body);
