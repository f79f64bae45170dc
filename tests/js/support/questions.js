// Random questions under every rule, as plain data. Some combinations are refused, on purpose.
import { Random } from "./random.js";

const headings = ["N", "E", "S", "W", "NE", "SE", "SW", "NW"];

export function randomZone(random, shape) {
  const [row, col] = random.cell(shape);
  const radius = random.between(0, 3);
  const corners = [[row, col], random.cell(shape), [row + 2.5, col - 1.25]];
  const area = random.oneOf(
    { diamond: [row, col, radius] },
    { square: [row, col, radius] },
    { circle: [row, col, radius + 0.5] },
    { rect: [row, col, row + random.between(0, 20), col + 1] },
    { polygon: corners },
  );
  return { ...area, ...random.some(2, { name: () => "café <&>" }) };
}

export function randomLink(random, shape) {
  const from = random.cell(shape);
  const to = [(from[0] + 1) % shape[0], random.between(0, shape[1] - 1)];
  return { from, to, cost: random.oneOf(0, 1, 2.5, 12), bothWays: random.chance(50) };
}

/** The options of `new Grid`. `onceIn` is for the rarer ones. */
export function randomGrid(random, onceIn) {
  const shape = [random.between(2, 24), random.oneOf(3, 8, 20, 33, 64, 70)];
  const percent = random.oneOf(0, 5, 15, 30);
  const palette = random.oneOf([1, 2, 5], [0.1, 0.7, 1.3], [0, 1, 1, 3], [1, 1, 1, 1, 1, null]);
  return {
    blocked: random.table(shape, () => Number(random.chance(percent))),
    ...random.some(3, {
      costs: () => random.table(shape, () => random.oneOf(...palette)),
      zones: () => random.list(1, 3, () => randomZone(random, shape)),
    }),
    ...random.some(onceIn, {
      elevation: () => random.table(shape, () => random.between(0, 3) / 4),
      exits: () => random.table(shape, () => (random.chance(15) ? random.oneOf(0, 5, 30) : 255)),
      links: () => random.list(1, 3, () => randomLink(random, shape)),
      wrap: () => random.oneOf("rows", "cols", "both"),
      body: () => [random.between(1, 2), random.between(1, 2)],
      clearance: () => random.oneOf(1, 1.5),
      inflation: () => ({ radius: 3, ...random.some(2, { decay: () => 0.5, weight: () => 2 }) }),
    }),
  };
}

function stepRule(random, grid) {
  const moves = random.oneOf(4, 4, 8, 8, 8, 16, "hex");
  const ofSquares = {
    corners: () => random.oneOf("one-side", "always"),
    diagonal: () => random.oneOf(1, 1.5, 2),
  };
  const ofSlopes = {
    maxRise: () => 0.5,
    maxDrop: () => 0.25,
    maxGrade: () => 0.6,
    slopeCost: () =>
      random.oneOf("tobler", [
        [-0.5, 2],
        [0, 1],
        [2, 4],
      ]),
  };
  return {
    moves,
    ...random.some(5, { charge: () => "mean", maxCost: () => random.between(0, 40) }),
    ...random.some(4, moves === 8 || moves === 16 ? ofSquares : {}),
    ...random.some(2, grid.elevation ? ofSlopes : {}),
    ...(moves === "hex" && { hex: random.oneOf("odd-r", "even-r", "odd-q", "even-q") }),
  };
}

function randomRule(random, grid, end) {
  if (random.chance(8)) return { moves: "any" };
  const steps = stepRule(random, grid);
  const heading = () => headings[random.between(0, steps.moves === 4 ? 3 : 7)];
  const rule = random.some(9, {
    minimize: () => random.oneOf("bends", "cost,bends", "bends,cost"),
    bendCost: () => random.oneOf(0.1, 2, 50),
    smooth: () => true,
    via: () => random.list(1, 2, end),
    leave: heading,
    arrive: () => [heading(), heading()],
    facing: heading,
    nearest: () => true,
    escape: () => 2,
  });
  return { ...steps, ...rule, ...(rule.nearest && random.some(2, { tolerance: () => 3 })) };
}

/** Puts the grid in the world, with the zones, the clearance and the inflation in its units. */
function inWorld(random, grid) {
  const frame = { origin: [-2, 1.5], resolution: 0.5, yaw: 0 };
  const { zones, clearance, inflation } = grid;
  return {
    ...grid,
    frame,
    links: undefined,
    zones: zones?.map(() => ({ circle: [random.between(-2, 3), 3, 0.75], world: true })),
    clearance: clearance && { distance: clearance / 2, world: true },
    inflation: inflation && { ...inflation, world: true },
  };
}

function gridQuestion(random, call) {
  const inCells = randomGrid(random, call === "wires" ? 30 : 7);
  const shape = [inCells.blocked.length, inCells.blocked[0].length];
  const world = random.chance(15);
  const grid = world ? inWorld(random, inCells) : inCells;
  const end = () => {
    const cells = random.list(4, 4, () => random.cell(shape));
    const [row, col] = cells.find(([row, col]) => !grid.blocked[row][col]) ?? cells[0];
    return world ? [-2 + (col + 0.3) / 2, 1.5 + (shape[0] - row - 0.3) / 2] : [row, col];
  };
  const ends = () => random.list(1, random.chance(75) ? 1 : 3, end);
  const question = (given, options) => ({
    call,
    grid,
    ...random.some(8, world ? {} : { penalty: () => [randomZone(random, shape), 3] }),
    ends: given,
    options: { ...options, ...(world && { world }) },
  });

  if (call === "paths") {
    return question(
      [random.list(6, 6, end), random.list(6, 6, end)],
      randomRule(random, grid, end),
    );
  }
  if (call === "wires") {
    const net = (i) => ({ start: end(), goal: end(), name: `net ${i}` });
    const prices = { bendCost: () => 3, crossingCost: () => 5 };
    const gaps = { spacing: () => 1, margin: () => 1, noCrossings: () => true };
    return question([random.list(1, 5, net)], {
      ...random.some(2, prices),
      ...random.some(4, gaps),
    });
  }
  if (call === "field" || call === "flow") return question([ends()], stepRule(random, grid));
  const rule = call === "path" ? randomRule(random, grid, end) : stepRule(random, grid);
  return question([ends(), ends()], rule);
}

function hopsQuestion(random) {
  const space = random.oneOf("plane", "volume", "globe");
  const point = () =>
    random.list(...(space === "volume" ? [3, 3] : [2, 2]), () => random.between(-200, 200) / 4);
  const points = random.list(2, 40, point);
  const bound = { axis: space === "globe" ? "lat" : "y", low: random.between(0, 55) };
  const metrics = space === "globe" ? ["great-circle"] : ["euclidean", "chebyshev", "manhattan"];
  return {
    call: "hops",
    points,
    space,
    ends: [random.oneOf(0, point()), random.oneOf(1, point(), bound)],
    options: random.some(2, {
      reach: () => random.between(10, 50) * (space === "globe" ? 100 : 1),
      metric: () => random.oneOf(...metrics),
      minimize: () => "hops,distance",
    }),
  };
}

export function randomQuestions(seed, count) {
  const random = new Random(seed);
  const others = ["paths", "matrix", "field", "flow", "corridor", "wires", "hops"];
  const questions = random.list(count, count, () => {
    const call = random.chance(60) ? "path" : random.oneOf(...others);
    return call === "hops" ? hopsQuestion(random) : gridQuestion(random, call);
  });
  return JSON.parse(JSON.stringify(questions));
}
