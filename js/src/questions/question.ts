// What every question about a grid has, in the engine's terms.
import { type Cells, endsIn, type Ground } from "../cells.js";
import { flag } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine } from "../engine/instance.js";
import { out, type Scope, textAt } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import type { GridState } from "../grids/state.js";
import { Deadline, type Rule, ruleIn, type Timed } from "../rule.js";

export interface Drawing {
  /** Also draw the answer on its map, as SVG. A string is the picture's caption. */
  picture?: boolean | string;
}

export interface Between {
  starts: Cells;
  goals: Cells;
}

/** What to draw beside the grid. */
interface Scene extends Partial<Between> {
  route?: Pointer;
  explanation?: Pointer;
  field?: Pointer;
  isCorridor?: boolean;
  wiring?: Pointer;
}

const sceneStruct = new Struct({
  size: "size",
  starts: "unsigned",
  startCount: "unsigned",
  goals: "unsigned",
  goalCount: "unsigned",
  rule: "unsigned",
  route: "unsigned",
  explanation: "unsigned",
  field: "unsigned",
  isCorridor: "bool",
  wiring: "unsigned",
  caption: "text",
});

export function wantsPicture({ picture }: Drawing): boolean {
  return typeof picture === "string" || flag(picture, "picture");
}

export class Question implements Ground {
  readonly grid: Pointer;
  readonly world: boolean;
  readonly mayEscape: boolean;
  readonly rule: Pointer;
  private readonly deadline: Deadline;

  constructor(
    readonly scope: Scope,
    readonly state: GridState,
    options: Rule & Timed,
  ) {
    this.grid = state.handle();
    this.world = flag(options.world, "world");
    this.mayEscape = Boolean(options.escape);
    this.rule = ruleIn(scope, this, options);
    this.deadline = new Deadline(options);
  }

  ends(ends: unknown, role: string): Cells {
    return endsIn(this.scope, this, ends, role);
  }

  between(starts: unknown, goals: unknown): Between {
    return { starts: this.ends(starts, "start"), goals: this.ends(goals, "goal") };
  }

  call(): Pointer {
    return this.deadline.callIn(this.scope);
  }

  /** What the engine's functions take between the grid and the place for their result. */
  partsFor({ starts, goals }: Between): number[] {
    return [starts.first, starts.count, goals.first, goals.count, this.rule, this.call()];
  }

  /** `picture` is the option of that name. */
  draw(scene: Scene, picture: unknown): string {
    const whole = sceneStruct.write(this.scope, {
      ...scene,
      starts: scene.starts?.first,
      startCount: scene.starts?.count,
      goals: scene.goals?.first,
      goalCount: scene.goals?.count,
      rule: this.rule,
      caption: picture === true ? undefined : picture,
    });
    return textAt(this.scope.result(engine.js_draw(this.grid, whole, out)));
  }
}
