// An input for each of the judge's problems.
import { readInput } from "../judge/inputs";
import type { Scene } from "../scene/scene";
import { chance } from "./noise";

const zonesInput = `40 56
10
4 13 7
15 15 6
25 10 5
37 26 7
26 28 6
15 31 6
3 46 5
13 47 5
23 43 4
36 46 6
`;

const laserInput = `21 14
.....*.......*.......
.C...*.......*...*...
.....*...*...*...*...
..****...*.......*...
.........*.......*.**
.........*****.***...
***.***......*.......
......*......*.......
......*..*...****.***
..*...*..*...........
..*......*.....*.....
..*......*.....*...C.
..*****..*..****.....
.........*...........
`;

export function zones(): Scene {
  return readInput("zones", zonesInput);
}

export function laser(): Scene {
  return readInput("laser", laserInput);
}

export function climb(): Scene {
  const [width, top] = [26, 20];
  const holds: string[] = [];
  for (let y = 1; y <= top; ++y) {
    for (let x = 0; x <= width; ++x) if (chance(y, x, 135) < 0.17) holds.push(`${x} ${y}`);
  }
  return readInput("climb", [`${holds.length} ${top}`, ...holds].join("\n"));
}
