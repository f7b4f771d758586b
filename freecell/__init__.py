"""FreeCell: deals, rules, notation and a solver."""
