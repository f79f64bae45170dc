"""A wrong solution to the largest-sum problem: it allows the empty range, whose sum is 0."""

input()
best = ending_here = 0
for word in input().split():
    ending_here = max(0, ending_here + int(word))
    best = max(best, ending_here)
print(best)
