// The engine runs only here, and so does all other work that could hold up the page.
import { expose } from "comlink";

import { fileTextOf } from "../files/map_file";
import { readMap } from "../files/reading";
import { fragmentOf } from "../keep/link";
import { pictureOf, resultOf } from "./answers";
import { Changes, type Reply, type Request } from "./changes";

const changes = new Changes();

const engine = {
  ready: (): boolean => true,
  answer: (request: Request): Reply => changes.packReply(resultOf(changes.unpackRequest(request))),
  pictureOf,
  readMap,
  fileTextOf,
  fragmentOf,
};

export type Engine = typeof engine;

expose(engine);
