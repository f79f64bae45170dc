// A wrong solution to the laser problem, for docs/contests.md. It keeps one label for each cell, so
// it loses a beam that arrives with as many mirrors from a better side.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

int main() {
  int width = 0;
  int height = 0;
  std::cin >> width >> height;
  std::string map;
  for (std::string row; std::cin >> row;) map += row;

  struct Beam {
    int cell, direction, mirrors;
  };
  const int start = static_cast<int>(map.find('C'));
  std::vector<int> fewest(map.size(), width * height);
  fewest[start] = 0;
  std::deque<Beam> beams;
  for (int direction = 0; direction < 4; ++direction) beams.push_back({start, direction, 0});

  for (; !beams.empty(); beams.pop_front()) {
    const Beam beam = beams.front();
    for (int direction = 0; direction < 4; ++direction) {
      const int row = beam.cell / width + (direction == 2) - (direction == 0);
      const int col = beam.cell % width + (direction == 1) - (direction == 3);
      if (row < 0 || row >= height || col < 0 || col >= width) continue;
      const int cell = row * width + col;
      const int mirrors = beam.mirrors + (direction != beam.direction);
      if (map[cell] == '*' || mirrors >= fewest[cell]) continue;
      fewest[cell] = mirrors;
      beams.push_back({cell, direction, mirrors});
    }
  }
  std::cout << fewest[map.rfind('C')] << '\n';
}
