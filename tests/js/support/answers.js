// What the package answers to one of questions.js, in Node, on a page or in a worker.
import { Grid, GridrouteError, Points } from "gridroute";

/** Without the window that a `maxCost` gives it. */
function wholeGrid(grid, { corner, shape }, values, otherwise) {
  const [rows, cols] = grid.shape;
  return Array.from({ length: rows * cols }, (_, i) => {
    const [row, col] = [Math.floor(i / cols) - corner[0], (i % cols) - corner[1]];
    const isInside = row >= 0 && row < shape[0] && col >= 0 && col < shape[1];
    return isInside ? values[row * shape[1] + col] : otherwise;
  });
}

function ask({ call, ends, options, ...question }) {
  if (call === "hops") {
    return new Points(question.points, { space: question.space }).hops(...ends, options);
  }
  const plain = new Grid(question.grid);
  const grid = question.penalty ? plain.withPenalty(...question.penalty) : plain;
  const answer = grid[call](...ends, call === "paths" ? { ...options, explain: true } : options);
  if (call === "matrix") return answer.map((row) => Array.from(row));
  if (!answer.costs) return answer;
  return {
    costs: wholeGrid(grid, answer, answer.costs, Infinity),
    directions: answer.directions && wholeGrid(grid, answer, answer.directions, -1),
  };
}

/** As JSON, in which infinity is null. */
export function answers(questions) {
  return questions.map((question) => {
    try {
      return JSON.stringify(ask(question));
    } catch (error) {
      if (!(error instanceof GridrouteError)) throw error;
      return JSON.stringify({ refused: error.code });
    }
  });
}
