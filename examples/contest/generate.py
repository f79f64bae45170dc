"""Prints an input of the largest-sum problem of docs/contests.md. Usage: generate.py SEED SIZE"""

import random
import sys

seed, size = map(int, sys.argv[1:])
random.seed(seed)
print(size)
print(*(random.randint(-9, 9) for _ in range(size)))
