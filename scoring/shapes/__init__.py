"""How tiles form sets, waits and the patterns of yaku."""
