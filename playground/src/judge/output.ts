import type { Outcome } from "../search/outcome";
import type { Problem } from "./inputs";

/** What the judge expects to be printed. */
export function judgesOutput(problem: Problem, outcome: Outcome): string {
  if (outcome.kind === "trip") return String(outcome.trip.hops ?? -1);
  if (outcome.kind !== "route") return "";
  const { bends, steps } = outcome.route;
  if (problem === "laser") return String(bends ?? -1);
  return steps === undefined ? "NO" : `YES\n${steps}`;
}
