import { type End, endIn, type Ends, endsIn } from "../cells.js";
import { copyOf, membersOf } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine } from "../engine/instance.js";
import { Resident } from "../engine/residents.js";
import { inScope, made, out } from "../engine/scope.js";
import { Question } from "../questions/question.js";
import { extraNames, type RouteExtras, routeOf } from "../questions/routes.js";
import type { Route, WithCells } from "../results.js";
import { type Rule, ruleNames, type Timed } from "../rule.js";
import type { LiveGrid, LiveState } from "./live.js";

const checkRule = membersOf("follow", ruleNames);
const checkOptions = membersOf("a follower's path", [...extraNames, "timeout"]);

class FollowerState extends Resident {
  private generation = 0;

  constructor(
    readonly live: LiveState,
    readonly goals: Ends,
    readonly rule: Rule,
  ) {
    super();
  }

  override handle(): Pointer {
    this.live.handle();
    if (this.generation !== this.live.generation) this.drop();
    return super.handle();
  }

  protected make(): Pointer {
    this.generation = this.live.generation;
    return inScope((scope) => {
      const question = new Question(scope, this.live, this.rule);
      const goals = endsIn(scope, question, this.goals, "goal");
      return made(
        engine.gr_live_follow(question.grid, goals.first, goals.count, question.rule, out),
      );
    });
  }
}

/** Answers for the same goals again and again, on its live grid as that is at each call. */
export class Follower {
  private readonly state: FollowerState;

  /** The grid that it follows. */
  readonly grid: LiveGrid;

  /** @internal */
  static of(grid: LiveGrid, live: LiveState, goals: Ends, rule: Rule): Follower {
    return new Follower(grid, live, goals, rule);
  }

  private constructor(grid: LiveGrid, live: LiveState, goals: Ends, rule: Rule) {
    this.grid = grid;
    checkRule(rule);
    this.state = new FollowerState(live, copyOf(goals), copyOf(rule)).belongTo(this);
    inScope(() => this.state.handle());
  }

  /** What the grid's own `path` gives from here, but for the choice among tied routes. */
  path(position: End, options: RouteExtras & Timed & { cells: true }): Route<WithCells>;
  path(position: End, options?: RouteExtras & Timed): Route;
  path(position: End, options: RouteExtras & Timed = {}): Route {
    checkOptions(options);
    return inScope((scope) => {
      const follower = this.state.handle();
      const question = new Question(scope, this.state.live, { ...this.state.rule, ...options });
      const starts = { first: endIn(scope, question, position, "start"), count: 1 };
      const goals = endsIn(scope, question, this.state.goals, "goal");
      const route = scope.result(
        engine.gr_follower_path(follower, starts.first, question.call(), out),
      );
      return routeOf(question, route, { starts, goals }, options, true);
    });
  }

  /** Gives its memory back at once. No program needs to. */
  free(): void {
    this.state.free();
  }
}
