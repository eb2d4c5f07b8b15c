"""The LeetCode screens."""
