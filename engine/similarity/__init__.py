"""Word similarity by SOC-PMI, and the measures that it is compared with."""
