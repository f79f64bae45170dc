// Many routes together, which keep apart.
import { cellAt, type End, endIn } from "../cells.js";
import { isAbsent, list, membersOf } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine } from "../engine/instance.js";
import { out } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import type { Wiring } from "../results.js";
import { bitsOfHeadings, type Headings, type Timed } from "../rule.js";
import { type Drawing, type Question, wantsPicture } from "./question.js";

/** Two ports to join. A port is a free cell, most often one beside a box. */
export interface Net {
  start: End;
  goal: End;
  /** The directions that the first step may have, and the last. */
  leave?: Headings;
  arrive?: Headings;
  name?: string;
}

export interface WireOptions extends Timed, Drawing {
  /** The price of a bend, and of a crossing. */
  bendCost?: number;
  crossingCost?: number;
  /** The free cells between parallel wires. */
  spacing?: number;
  /** The free cells between a wire and a wall, but for the stub at each port. */
  margin?: number;
  /** Wires share no cell at all. */
  noCrossings?: boolean;
  /** Ports are x and y, and costs are in the units of the grid's frame. */
  world?: boolean;
  /** An earlier answer, whose wires stay where they can. */
  previous?: Wiring;
}

export const checkWireOptions = membersOf("wires", [
  ...["bendCost", "crossingCost", "spacing", "margin", "noCrossings"],
  ...["world", "previous", "timeout", "picture"],
]);
const checkNet = membersOf("a net", ["start", "goal", "leave", "arrive", "name"]);

const netStruct = new Struct({
  startRow: "int",
  startCol: "int",
  goalRow: "int",
  goalCol: "int",
  leave: "int",
  arrive: "int",
  name: "text",
});
const ruleStruct = new Struct({
  size: "size",
  bendCost: "double",
  crossingCost: "double",
  spacing: "int",
  margin: "int",
  noCrossings: "bool",
  world: "bool",
});

function netsIn(question: Question, nets: readonly Net[]): Pointer {
  const items = list(nets, "nets").map((net) => {
    checkNet(net);
    const { start, goal, leave, arrive, name } = net as Net;
    const [startRow, startCol] = cellAt(endIn(question.scope, question, start, "start"));
    const [goalRow, goalCol] = cellAt(endIn(question.scope, question, goal, "goal"));
    const headings = {
      leave: bitsOfHeadings(leave, "leave"),
      arrive: bitsOfHeadings(arrive, "arrive"),
    };
    return { startRow, startCol, goalRow, goalCol, ...headings, name };
  });
  return netStruct.writeArray(question.scope, items);
}

function previousIn({ scope, grid }: Question, previous: Wiring | undefined): Pointer {
  if (isAbsent(previous)) return 0;
  const json = scope.text(JSON.stringify({ ...previous, picture: undefined }), "previous");
  return scope.result(engine.js_wiring_from_json(grid, json, out));
}

export function wiringOf(question: Question, nets: readonly Net[], options: WireOptions): Wiring {
  const { scope, grid, world } = question;
  const first = netsIn(question, nets);
  const rule = ruleStruct.write(scope, options);
  const previous = previousIn(question, options.previous);
  const wiring = scope.result(
    engine.gr_grid_wires(grid, first, nets.length, rule, previous, question.call(), out),
  );
  const report = scope.json(engine.js_wiring_json(grid, wiring, Number(world), out)) as Wiring;
  if (wantsPicture(options)) report.picture = question.draw({ wiring }, options.picture);
  return report;
}
