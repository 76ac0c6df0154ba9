"""The guard: it fails if a program, or a saved game, that worked with a release would not work today.

.ci/guard builds the releases and runs these tests. Each test_*.py holds one part of the promise, and builds.py says
what is compared with what. A message may be reworded, and an answer may gain members. Any other change fails, unless
corrections.py has it and the changelog lists it.
"""
