"""Finds the largest sum of one or more consecutive numbers by trying every range."""

count = int(input())
numbers = [int(word) for word in input().split()]
print(max(sum(numbers[first:end]) for end in range(count + 1) for first in range(end)))
