// An answer in words and figures.
import type { Route, Trip, Wiring } from "gridroute";

import type { Flow } from "../search/outcome";
import type { Answer } from "../search/searcher";
import { counted, numberText, sentence } from "../words";

export interface Verdict {
  isGood: boolean;
  headline: string;
  figures: Record<string, number>;
  reasons: string[];
}

const mostReasons = 4;

function failure(headline: string, message = ""): Verdict {
  return { isGood: false, headline, figures: {}, reasons: [sentence(message)] };
}

function ofRoute(route: Route, isLaser: boolean): Verdict {
  if (!route.waypoints) return failure("No route", route.message);
  const { cost, length, bends } = route;
  const figures: Verdict["figures"] = isLaser
    ? { Mirrors: bends, Length: length }
    : { Cost: cost, Length: length, Bends: bends };
  return { isGood: true, headline: "Route found", figures, reasons: [] };
}

function ofFlow({ reached, highestCost }: Flow): Verdict {
  return {
    isGood: true,
    headline: "Flow field ready",
    figures: { Cells: reached, "Highest cost": highestCost },
    reasons: [],
  };
}

function ofWiring({ wires, cost, crossings }: Wiring): Verdict {
  const reasons = wires.flatMap((wire, i) =>
    wire.status === "found"
      ? []
      : `Wire ${wire.name || i}: ${wire.message?.replace(" is inside zone ", " is inside box ") ?? ""}.`,
  );
  const all = counted(wires.length, "wire");
  const bends = wires.reduce((sum, wire) => sum + (wire.bends ?? 0), 0);
  return {
    isGood: reasons.length === 0,
    headline: `${reasons.length === 0 ? "" : `${numberText(wires.length - reasons.length)} of `}${all} routed`,
    figures: { Cost: cost, Bends: bends, Crossings: crossings },
    reasons: reasons.slice(0, mostReasons),
  };
}

function ofTrip(trip: Trip): Verdict {
  if (trip.status === "found")
    return { isGood: true, headline: "Route found", figures: { Moves: trip.hops }, reasons: [] };
  if (trip.min_reach === undefined) return failure("No route", "no hold lies at the top");
  return failure(
    "No route",
    `every way up has a gap that is too wide; the least reach that works is ${trip.min_reach}`,
  );
}

export function verdictOf({ scene, outcome }: Answer): Verdict {
  switch (outcome.kind) {
    case "route":
      return ofRoute(outcome.route, scene.kind === "laser");
    case "flow":
      return ofFlow(outcome.flow);
    case "wiring":
      return ofWiring(outcome.wiring);
    case "trip":
      return ofTrip(outcome.trip);
    case "error":
      return failure("No answer", outcome.message);
  }
}

/** A browser's clock counts tenths of a millisecond at best. */
export function timeText(milliseconds: number): string {
  if (milliseconds < 0.05) return "<0.1 ms";
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}
