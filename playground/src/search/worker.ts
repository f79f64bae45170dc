// The engine runs only here, so that no search holds up the page.
import { expose } from "comlink";

import { readMap } from "../files/reading";
import { pictureOf, resultOf } from "./answers";
import { Changes, type Reply, type Request } from "./changes";

const changes = new Changes();

const engine = {
  ready: (): boolean => true,
  answer: (request: Request): Reply => changes.packReply(resultOf(changes.unpackRequest(request))),
  pictureOf,
  readMap,
};

export type Engine = typeof engine;

expose(engine);
