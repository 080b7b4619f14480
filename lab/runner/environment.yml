# The Node that GitHub's runner starts actions with: `runs.using` in action.yml. It has no later one.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - nodejs=24
