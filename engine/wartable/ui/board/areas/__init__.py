"""A map of areas, with stacks on it."""
