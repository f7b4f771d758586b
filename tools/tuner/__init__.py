"""Learns the weights of the solver’s network from its own games: `python -m tools.tuner`."""
