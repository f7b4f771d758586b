"""The steps of the build, and the solver's tuner."""
