#!/bin/sh
# Answers the three questions on the files in this folder. Usage: examples/demo.sh build/gridroute
set -eu
gridroute=$1

ask() {
  printf '\n%s\n$ gridroute %s\n' "$1" "$2"
  eval "\"\$gridroute\" $2"
}

ask 'The shortest way round walls and keep-out zones:' \
  'path examples/town.txt --zones examples/town_zones.txt --show'
ask 'The fewest bends:' \
  'path examples/laser.txt --minimize bends --show'
ask 'The fewest hops up a wall of holds:' \
  "hops examples/holds.csv --from 0,0 --to 'y>=10' --reach 2 --metric chebyshev --show"
